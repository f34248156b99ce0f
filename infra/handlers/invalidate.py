"""The custom resource that empties the distribution's cache."""

import boto3
from custom_resource import CLIENT_CONFIG, Event, answer


def handler(event: Event, _context: object) -> None:
    is_delete = event["RequestType"] == "Delete"
    answer(event, "invalidation", lambda: None if is_delete else invalidate(event))


def invalidate(event: Event) -> None:
    boto3.client("cloudfront", config=CLIENT_CONFIG).create_invalidation(
        DistributionId=event["ResourceProperties"]["DistributionId"],
        InvalidationBatch={
            "CallerReference": event["RequestId"],
            "Paths": {"Quantity": 1, "Items": ["/*"]},
        },
    )
