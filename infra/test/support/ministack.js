import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { request } from "../../../tests/support/http.js";
import { start } from "../../../tests/support/process.js";
import { scratchFolder } from "./scratch.js";

const CALL = `
import boto3, json, sys
service, operation, arguments = sys.argv[1:]
print(json.dumps(getattr(boto3.client(service), operation)(**json.loads(arguments)), default=str))`;

const SIGN = `
import boto3, json, sys
from botocore import auth, awsrequest
request = awsrequest.AWSRequest("GET", sys.argv[1])
auth.SigV4Auth(boto3.Session().get_credentials(), "lambda", "us-east-1").add_auth(request)
print(json.dumps(dict(request.headers)))`;

/** Starts ministack on loopback. Gives the `env` that points tools at it, and ways to call it. */
export async function startMinistack() {
  if (process.env.AWS_EC2_METADATA_DISABLED !== "true") {
    throw new Error("Run this through tests/run, which keeps AWS tools away from real accounts.");
  }
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");

  const origin = `http://127.0.0.1:${port}`;
  const home = scratchFolder();
  const env = {
    ...process.env,
    AWS_ENDPOINT_URL: origin,
    BIND_HOST: "127.0.0.1",
    MINISTACK_HOST: "127.0.0.1",
    GATEWAY_PORT: String(port),
    SFTP_ENABLED: "0",
    IOT_MTLS_ENABLED: "0",
    DOCKER_HOST: `unix://${home}/no-docker.sock`,
    CDK_S3_FORCE_PATH_STYLE: "true",
    CDK_HOME: home,
    TMPDIR: home,
  };
  const { waitFor, stop } = start("ministack", [], env);
  await waitFor("an answer", () => request(origin, "/_ministack/health").catch(() => false));

  const python = (...args) => JSON.parse(execFileSync("python3", ["-c", ...args], { env }));
  return {
    env,
    stop,
    call: (service, operation, args = {}) => python(CALL, service, operation, JSON.stringify(args)),
    signature: (url) => python(SIGN, url),
    /** Asks for a Function URL's address, at ministack. */
    get(url, headers) {
      const { host, pathname } = new URL(url);
      return request(origin, pathname, { headers: { host, ...headers } });
    },
  };
}
