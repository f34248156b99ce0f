"""Answers CloudFormation, whatever happens: without a reply, a deployment would hang."""

import json
import urllib.request
from collections.abc import Callable
from typing import Any

from botocore.config import Config

Event = dict[str, Any]

# Short enough to leave time for the reply.
CLIENT_CONFIG = Config(
    connect_timeout=5, read_timeout=10, retries={"mode": "standard", "max_attempts": 4}
)


def answer(event: Event, physical_id: str, work: Callable[[], None]) -> None:
    reply = {key: event[key] for key in ("StackId", "RequestId", "LogicalResourceId")}
    reply.update(Status="SUCCESS", PhysicalResourceId=physical_id)
    try:
        work()
    except Exception as error:  # noqa: BLE001
        reply.update(Status="FAILED", Reason=f"{type(error).__name__}: {error}"[:1000])

    # The URL is signed for an empty content type.
    body, headers = json.dumps(reply).encode(), {"Content-Type": ""}
    request = urllib.request.Request(event["ResponseURL"], body, headers, method="PUT")
    urllib.request.urlopen(request, timeout=20).close()
