"""Switches the site's function off and on by what it has cost, and caps its concurrency.

It runs when an alarm goes off, every hour, and in a deployment. The function is off while
CloudFront lacks the permission to call its URL; there is no other state.
"""

import json
import os
from datetime import UTC, datetime, timedelta

import boto3
from custom_resource import CLIENT_CONFIG, Event, answer

# See lib/fuse.ts.
FUSE = json.loads(os.environ["FUSE"])
LIMITS, PERMISSION = FUSE["limits"], FUSE["permission"]
FUNCTION = {"FunctionName": PERMISSION["FunctionName"]}
# Lambda refuses a reservation that leaves the account less unreserved concurrency than this.
MIN_UNRESERVED = 100

functions = boto3.client("lambda", config=CLIENT_CONFIG)
cloudwatch = boto3.client("cloudwatch", config=CLIENT_CONFIG)


def handler(event: Event, _context: object) -> None:
    if event.get("RequestType") == "Delete":
        answer(event, "fuse", remove_fuse)
    elif "RequestType" in event:
        # A deployment uses the full allowance as its threshold, so raising it takes effect at once.
        answer(event, "fuse", lambda: review(LIMITS["dayUsd"]))
    elif "Records" in event:  # From an alarm.
        blow()
    else:
        # With no call in 24 hours, an alarm would use older data, which may be the flood's. This
        # call gives it a fresh data point.
        functions.invoke(**FUNCTION, InvocationType="Event", Payload=b"{}")
        review(LIMITS["returnUsd"])


def review(return_usd: float) -> None:
    excess = cap_concurrency()
    now = datetime.now(UTC)
    day = spent(now - timedelta(days=1), now)
    month = spent(now.replace(day=1, hour=0, minute=0, second=0, microsecond=0), now)
    # Without the cap, a flood spends more before it is stopped, so the month's limit is lowered.
    month_usd = max(LIMITS["dayUsd"], LIMITS["monthUsd"] - excess * LIMITS["unseenUsd"])
    if day > LIMITS["dayUsd"] or month > month_usd:
        blow()
    elif day <= return_usd and not grants():
        # Only a change of an alarm's state blows the fuse again.
        for alarm in FUSE["alarms"]:
            cloudwatch.set_alarm_state(AlarmName=alarm, StateValue="OK", StateReason="Reset")
        functions.add_permission(**PERMISSION)
        mail(FUSE["backMail"])


def blow() -> None:
    for statement_id in grants():
        try:
            functions.remove_permission(**FUNCTION, StatementId=statement_id)
        except functions.exceptions.ResourceNotFoundException:
            return  # The state machine was quicker, and sends the mail.
        mail(FUSE["offMail"])


def remove_fuse() -> None:
    if not grants():
        functions.add_permission(**PERMISSION)
    if not has_own_cap():
        functions.delete_function_concurrency(**FUNCTION)


def grants() -> list[str]:
    """The statements of the function's policy that let CloudFront call its URL."""
    policy = json.loads(functions.get_policy(**FUNCTION)["Policy"])
    wanted = (PERMISSION["Action"], {"Service": PERMISSION["Principal"]})
    return [it["Sid"] for it in policy["Statement"] if (it["Action"], it["Principal"]) == wanted]


def spent(start: datetime, end: datetime) -> float:
    def total(metric: str) -> float:
        found = cloudwatch.get_metric_statistics(
            Namespace="AWS/Lambda",
            MetricName=metric,
            Dimensions=[{"Name": "FunctionName", "Value": FUNCTION["FunctionName"].split(":")[-1]}],
            StartTime=start,
            EndTime=end,
            Period=86400,
            Statistics=["Sum"],
        )
        return float(sum(point["Sum"] for point in found["Datapoints"]))

    calls, ms = total("Invocations"), total("Duration")
    return float(calls * LIMITS["usdPerCall"] + ms * LIMITS["usdPerMs"])


def cap_concurrency() -> int:
    """Sets the cap if the quota now allows it. Returns by how much the function can exceed it."""
    if has_own_cap():
        return 0
    cap: int = LIMITS["concurrency"]
    reserved = functions.get_function_concurrency(**FUNCTION).get("ReservedConcurrentExecutions")
    # Zero is the console's Throttle button, which an owner has pressed.
    if reserved in (0, cap):
        return 0
    free: int = functions.get_account_settings()["AccountLimit"]["UnreservedConcurrentExecutions"]
    if free + (reserved or 0) - cap < MIN_UNRESERVED:
        return max(0, (reserved or free) - cap)
    functions.put_function_concurrency(**FUNCTION, ReservedConcurrentExecutions=cap)
    return 0


def has_own_cap() -> bool:
    """Reads a tag, since this function's settings are stale while the fuse is being removed."""
    return "maxConcurrency" in functions.list_tags(Resource=FUNCTION["FunctionName"])["Tags"]


def mail(message: dict[str, str]) -> None:
    print(message["Subject"])
    if "topic" in FUSE:
        boto3.client("sns", config=CLIENT_CONFIG).publish(TopicArn=FUSE["topic"], **message)
