"""The custom resources that put a release of the static site into its bucket."""

import gzip
import io
import zipfile
from pathlib import PurePosixPath
from typing import Any

from custom_resource import Event, answer, client

MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
}
VERSIONED = "public, max-age=31536000, immutable"
# The page stands in for links that the function may answer again at any moment.
BRIEF = "public, max-age=60"

s3 = client("s3")


def handler(event: Event, _context: object) -> None:
    props, is_delete = event["ResourceProperties"], event["RequestType"] == "Delete"
    if "Origin" in props:
        answer(event, "origin", lambda: None if is_delete else add_origin(props))
    else:
        # A new physical id makes CloudFormation delete the previous release after the update.
        answer(event, props["Release"], lambda: (remove if is_delete else publish)(props))


def publish(props: dict[str, Any]) -> None:
    """The modules are stored compressed, so that a flood cannot fetch them uncompressed."""
    archive = s3.get_object(**props["Archive"])["Body"].read()
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        names = set(files.namelist())
        for name in sorted(it for it in names if not it.endswith(".br")):
            if f"{name}.br" in names:
                put(props, name, files.read(f"{name}.br"), "br")
            elif name.endswith(".wasm"):
                put(props, name, gzip.compress(files.read(name), mtime=0), "gzip")
            else:
                put(props, name, files.read(name))


def add_origin(props: dict[str, Any]) -> None:
    """Completes the card's address, which is unknown until the distribution exists."""
    page = s3.get_object(Bucket=props["Bucket"], Key=f"{props['Release']}/{props['Page']}")
    tag = b'"og:image" content="'
    whole = page["Body"].read().replace(tag + b"/", tag + f"{props['Origin']}/".encode())
    put(props, props["Page"], whole)


def put(props: dict[str, Any], name: str, content: bytes, encoding: str = "") -> None:
    path = PurePosixPath(name)
    fields = {
        "ContentType": MEDIA_TYPES[path.suffix],
        # As in assets/{version}/site.css.
        "CacheControl": VERSIONED if len(path.parts) > 2 else BRIEF,
    }
    if encoding:
        fields["ContentEncoding"] = encoding
    s3.put_object(Bucket=props["Bucket"], Key=f"{props['Release']}/{name}", Body=content, **fields)


def remove(props: dict[str, Any]) -> None:
    listed = s3.list_objects_v2(Bucket=props["Bucket"], Prefix=f"{props['Release']}/")
    for file in listed.get("Contents", []):
        s3.delete_object(Bucket=props["Bucket"], Key=file["Key"])
