// The fuse, which docs/developing/stack.md describes. It switches the function off by taking away
// CloudFront's permission: that gives 403, which leads to the fallback page. A throttle's 429
// cannot.

import { ArnFormat, CustomResource, Duration, Stack, Validations } from "aws-cdk-lib";
import * as cloudwatch from "aws-cdk-lib/aws-cloudwatch";
import { Rule, Schedule } from "aws-cdk-lib/aws-events";
import { LambdaFunction, SfnStateMachine } from "aws-cdk-lib/aws-events-targets";
import { PolicyStatement } from "aws-cdk-lib/aws-iam";
import type { CfnPermission } from "aws-cdk-lib/aws-lambda";
import { Topic, type ITopic } from "aws-cdk-lib/aws-sns";
import { LambdaSubscription } from "aws-cdk-lib/aws-sns-subscriptions";
import * as states from "aws-cdk-lib/aws-stepfunctions";
import { CallAwsService, SnsPublish } from "aws-cdk-lib/aws-stepfunctions-tasks";
import { Construct } from "constructs";
import { notify } from "./alarms.ts";
import type { Limits } from "./allowance.ts";
import { addPythonFunction, handlerCode } from "./python-function.ts";

export interface FuseProps {
  /** CloudFront's permission to call the function's URL. */
  permission: CfnPermission;
  limits: Limits;
  topic?: ITopic;
  /** Changes whenever a deployment may have changed the function's concurrency. */
  release: string;
}

export class Fuse extends Construct {
  constructor(
    scope: Construct,
    id: string,
    private readonly props: FuseProps,
  ) {
    super(scope, id);
    const { usdPerCall, usdPerMs } = props.limits;
    const alarms = [this.addAlarm("Invocations", usdPerCall), this.addAlarm("Duration", usdPerMs)];
    const keeper = this.addKeeper(alarms);
    const signal = new Topic(this, "Signal", { enforceSSL: true });
    signal.addSubscription(new LambdaSubscription(keeper));
    notify(signal, alarms);
    const blowing = new Rule(this, "Blowing", {
      description: "Blows sudolink's fuse",
      eventPattern: {
        source: ["aws.cloudwatch"],
        detailType: ["CloudWatch Alarm State Change"],
        resources: alarms.map((alarm) => alarm.alarmArn),
        detail: { state: { value: ["ALARM"] } },
      },
      targets: [new SfnStateMachine(this.addSwitch())],
    });
    new Rule(this, "Review", {
      description: "Resets sudolink's fuse when the use has fallen",
      schedule: Schedule.cron({ minute: "5" }),
      targets: [new LambdaFunction(keeper)],
    });
    new CustomResource(this, "Resource", {
      resourceType: "Custom::Fuse",
      serviceToken: keeper.functionArn,
      serviceTimeout: Duration.minutes(5),
      properties: { Limits: JSON.stringify(props.limits), Release: props.release },
    }).node.addDependency(blowing, keeper, signal);
  }

  /**
   * It goes off when one metric alone has spent the allowance; the hourly review adds the two.
   * CloudWatch sums the last 24 hours anew every minute.
   */
  private addAlarm(metricName: string, usdEach: number) {
    const { permission, limits } = this.props;
    const { resourceName = "" } = Stack.of(this).splitArn(
      permission.functionName,
      ArnFormat.COLON_RESOURCE_NAME,
    );
    return new cloudwatch.Metric({
      namespace: "AWS/Lambda",
      metricName,
      dimensionsMap: { FunctionName: resourceName },
      statistic: "Sum",
      period: Duration.days(1),
    }).createAlarm(this, metricName, {
      alarmDescription: "sudolink's function has passed its allowance for a day",
      threshold: Math.floor(limits.dayUsd / usdEach),
      comparisonOperator: cloudwatch.ComparisonOperator.GREATER_THAN_THRESHOLD,
      evaluationPeriods: 1,
      treatMissingData: cloudwatch.TreatMissingData.NOT_BREACHING,
    });
  }

  private addKeeper(alarms: cloudwatch.Alarm[]) {
    const { permission, limits, topic } = this.props;
    const keeper = addPythonFunction(new Construct(this, "Keeper"), {
      description: "Switches sudolink's function off and on by what it has cost",
      ...handlerCode("fuse"),
      environment: {
        FUSE: Stack.of(this).toJsonString({
          limits,
          alarms: alarms.map((alarm) => alarm.alarmName),
          topic: topic?.topicArn,
          ...this.mails(),
          // The permission is restored under its original id, so that CloudFormation still finds
          // it.
          permission: {
            StatementId: permission.ref,
            FunctionName: permission.functionName,
            Action: permission.action,
            Principal: permission.principal,
            SourceArn: permission.sourceArn,
          },
        }),
      },
    });
    const allow = (resource: string, ...actions: string[]) =>
      keeper.addToRolePolicy(new PolicyStatement({ actions, resources: [resource] }));
    allow(
      permission.functionName,
      "lambda:InvokeFunction",
      "lambda:GetPolicy",
      "lambda:RemovePermission",
      "lambda:ListTags",
      ...["Get", "Put", "Delete"].map((verb) => `lambda:${verb}FunctionConcurrency`),
    );
    keeper.addToRolePolicy(
      new PolicyStatement({
        actions: ["lambda:AddPermission"],
        resources: [permission.functionName],
        conditions: { StringEquals: { "lambda:Principal": permission.principal } },
      }),
    );
    for (const alarm of alarms) allow(alarm.alarmArn, "cloudwatch:SetAlarmState");
    allow("*", "cloudwatch:GetMetricStatistics", "lambda:GetAccountSettings");
    Validations.of(this).acknowledge({
      id: "AwsSolutions-IAM5[Resource::*]",
      reason: "Reading a metric or the account's quota cannot be limited to a resource.",
    });
    topic?.grantPublish(keeper);
    return keeper;
  }

  /**
   * Blows the fuse without Lambda. In an account too small for a reservation, a flood takes all the
   * concurrency that there is, and the keeper would be throttled too.
   */
  private addSwitch() {
    const { permission, topic } = this.props;
    const isOffAlready = ["Lambda.ResourceNotFoundException"];
    const off = new CallAwsService(this, "Switch off", {
      service: "lambda",
      action: "removePermission",
      parameters: { FunctionName: permission.functionName, StatementId: permission.ref },
      iamResources: [permission.functionName],
    })
      .addRetry({ errors: isOffAlready, maxAttempts: 0 })
      .addRetry({ maxAttempts: 6 })
      .addCatch(new states.Succeed(this, "Off already"), { errors: isOffAlready });
    if (topic) {
      const { Subject, Message } = this.mails().offMail;
      const message = states.TaskInput.fromText(Message);
      off.next(new SnsPublish(this, "Mail", { topic, subject: Subject, message }));
    }
    const machine = new states.StateMachine(this, "Switch", {
      definitionBody: states.DefinitionBody.fromChainable(off),
    });
    for (const rule of ["SF1", "SF2"]) {
      const reason = "It makes one call, and its own history shows the result.";
      Validations.of(machine).acknowledge({ id: `AwsSolutions-${rule}`, reason });
    }
    return machine;
  }

  private mails() {
    const where = `sudolink's function in ${Stack.of(this).region}`;
    return {
      offMail: {
        Subject: `The fuse has switched off ${where}`,
        Message:
          `The function has used its allowance, $${this.props.limits.dayUsd} a day. Links still ` +
          "open, in the visitor's browser, but new ones get a general preview.\n\n" +
          "You need do nothing. The function comes back within about a day, or on the first of " +
          "next month if the whole month's allowance is spent. If the visitors are real, deploy " +
          "with a higher value of the option fuse: see docs/running/fuse.md.",
      },
      backMail: {
        Subject: `The fuse has switched ${where} on again`,
        Message: "Its use is within the allowance, and links have their own previews again.",
      },
    };
  }
}
