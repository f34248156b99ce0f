// The parts of AWS around the fuse that ministack lacks. It checks only that a request is signed,
// and not that the function's policy lets its sender in.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** For the stack `Sudolink`, whose `outputs` are given. */
export function aroundTheFuse(aws, outputs) {
  const { StackResources } = aws.call("cloudformation", "describe_stack_resources", {
    StackName: "Sudolink",
  });
  const named = (start) =>
    StackResources.find((it) => it.LogicalResourceId.match(`^${start}[\\dA-F]{8}$`))
      .PhysicalResourceId;
  const site = { FunctionName: named("SiteFunction") };

  /** The statements that let this distribution call the function's URL. */
  const grants = () =>
    JSON.parse(aws.call("lambda", "get_policy", site).Policy).Statement.filter(
      ({ Action, Principal, Condition }) =>
        Action === "lambda:InvokeFunctionUrl" &&
        Principal.Service === "cloudfront.amazonaws.com" &&
        JSON.stringify(Condition).includes(`distribution/${outputs.DistributionId}`),
    );

  return {
    grants,
    cap: () => aws.call("lambda", "get_function_concurrency", site).ReservedConcurrentExecutions,

    /** What CloudFormation does with `maxConcurrency`. */
    reserve: (ReservedConcurrentExecutions) =>
      aws.call("lambda", "put_function_concurrency", { ...site, ReservedConcurrentExecutions }),

    /** CloudFront's signature counts only while the policy names it. */
    askAsCloudFront(path, headers) {
      const url = outputs.FunctionUrl + path;
      return aws.get(url, { ...(grants().length > 0 && aws.signature(url)), ...headers });
    },

    /** Adds to one of the function's metrics. A negative number stands for a day's passing. */
    count(MetricName, Value) {
      const Dimensions = [{ Name: "FunctionName", Value: site.FunctionName }];
      aws.call("cloudwatch", "put_metric_data", {
        Namespace: "AWS/Lambda",
        MetricData: [{ MetricName, Dimensions, Value }],
      });
    },

    async blown() {
      for (let tries = 0; tries < 60 && grants().length > 0; tries++) await sleep(500);
    },

    /** What the schedule does every hour. */
    review() {
      const Payload = JSON.stringify({ source: "aws.events", "detail-type": "Scheduled Event" });
      const result = aws.call("lambda", "invoke", {
        FunctionName: named("FuseKeeperFunction"),
        Payload,
      });
      assert.equal(result.FunctionError, undefined);
    },

    /** Gives a function that reads the subjects of the mails sent since it last did. */
    mailbox() {
      const { QueueUrl } = aws.call("sqs", "create_queue", { QueueName: "mailbox" });
      const { Attributes } = aws.call("sqs", "get_queue_attributes", {
        QueueUrl,
        AttributeNames: ["QueueArn"],
      });
      const TopicArn = named("ErrorTopic");
      aws.call("sns", "subscribe", { TopicArn, Protocol: "sqs", Endpoint: Attributes.QueueArn });
      const asked = {
        QueueUrl,
        MaxNumberOfMessages: 10,
        VisibilityTimeout: 3600,
        WaitTimeSeconds: 5,
      };
      return () =>
        (aws.call("sqs", "receive_message", asked).Messages ?? []).map(
          ({ Body }) => JSON.parse(Body).Subject,
        );
    },
  };
}
