import { Aws, Duration, Fn, RemovalPolicies, type RemovalPolicy } from "aws-cdk-lib";
import type { ICertificate } from "aws-cdk-lib/aws-certificatemanager";
import * as cloudfront from "aws-cdk-lib/aws-cloudfront";
import { CfnPermission } from "aws-cdk-lib/aws-lambda";
import { Construct } from "constructs";
import { FALLBACK_PAGE, FORM_PATH, ORIGIN_HEADER, STATIC_PATH } from "../constants.ts";
import type { Fallback } from "../fallback.ts";
import type { Files } from "../folders/modules.ts";
import { assetsPath } from "../folders/static.ts";
import { accept } from "../handler.ts";
import { bucketOrigin, edgeBehaviors, FAILURES, functionBehaviors } from "./origins.ts";
import type { Source } from "./origins.ts";
import { nameSuffix } from "../stacks.ts";
import { viewerRequestCode } from "./viewer-request.ts";

/** The status of a function that CloudFront may not call, and of a file that the bucket lacks. */
const FORBIDDEN = 403;

const OTHER_ASSETS = "/assets/*";

/** The patterns of the behaviours that lead to the function. The default one has none. */
export const FUNCTION_PATTERNS = ["", FORM_PATH, OTHER_ASSETS];

export interface CdnProps {
  source: Source;
  fallback: Fallback;
  /** The static site, of which the fallback's bucket holds a part. */
  files: Files;
  domain?: string;
  certificate?: ICertificate;
  webAclArn?: string;
  /** The Free plan allows five behaviours, only managed policies, and no failover. */
  isOnPlan: boolean;
  removalPolicy: RemovalPolicy;
}

export class Cdn extends Construct {
  readonly distribution: cloudfront.Distribution;

  constructor(scope: Construct, id: string, props: CdnProps) {
    super(scope, id);
    const { source, fallback, domain, certificate, isOnPlan } = props;
    // These names are global to the account, and what an earlier stack left may still hold one.
    const name = `sudolink-${Fn.select(2, Fn.split("/", Aws.STACK_ID))}${nameSuffix(scope)}`;
    const signer = new cloudfront.FunctionUrlOriginAccessControl(this, "Signer", {
      originAccessControlName: name,
    });
    const viewerRequest = new cloudfront.Function(this, "ViewerRequest", {
      functionName: name,
      comment: "Prepares requests for sudolink",
      runtime: cloudfront.FunctionRuntime.JS_2_0,
      code: cloudfront.FunctionCode.fromInline(viewerRequestCode(props.files)),
    });
    // It is there on the plan too, so that joining and leaving strand nothing.
    const ownPolicy = new cloudfront.OriginRequestPolicy(this, "Forwarded", {
      originRequestPolicyName: name,
      comment: "Only the public origin, since forwarding cookies turns off 304",
      headerBehavior: cloudfront.OriginRequestHeaderBehavior.allowList(ORIGIN_HEADER),
    });

    const bucket = bucketOrigin(this, fallback);
    const { site, files } =
      "versionArn" in source
        ? edgeBehaviors(this, source.versionArn, bucket)
        : functionBehaviors(source, signer.originAccessControlId, bucket, !isOnPlan);

    const { OriginRequestPolicy: Requests, ResponseHeadersPolicy: Headers } = cloudfront;
    const common = {
      viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
      allowedMethods: cloudfront.AllowedMethods.ALLOW_GET_HEAD,
      compress: true,
      cachePolicy: cloudfront.CachePolicy.CACHING_OPTIMIZED,
    };
    const page = {
      ...common,
      ...site,
      originRequestPolicy: isOnPlan ? Requests.CORS_CUSTOM_ORIGIN : ownPolicy,
      functionAssociations: [
        { function: viewerRequest, eventType: cloudfront.FunctionEventType.VIEWER_REQUEST },
      ],
    };
    const assets = assetsPath(props.files);
    // A sandboxed embed loads its files as another origin would.
    this.distribution = new cloudfront.Distribution(this, "Distribution", {
      comment: "sudolink",
      httpVersion: cloudfront.HttpVersion.HTTP2_AND_3,
      enableIpv6: true,
      defaultBehavior: page,
      additionalBehaviors: {
        [FORM_PATH]: {
          ...page,
          cachePolicy: cloudfront.CachePolicy.CACHING_DISABLED,
          // It carries the query's header and Accept-Encoding. A Function URL refuses our Host.
          originRequestPolicy: Requests.ALL_VIEWER_EXCEPT_HOST_HEADER,
        },
        // No file needs the viewer's function, and every run of that is billed.
        [`${STATIC_PATH}*`]: {
          ...common,
          origin: bucket,
          // The security headers would keep the fallback page out of an embed's frame.
          responseHeadersPolicy: Headers.CORS_ALLOW_ALL_ORIGINS_WITH_PREFLIGHT,
        },
        ...(assets && {
          [`${assets}/*`]: {
            ...common,
            ...files,
            responseHeadersPolicy:
              Headers.CORS_ALLOW_ALL_ORIGINS_WITH_PREFLIGHT_AND_SECURITY_HEADERS,
          },
        }),
        // Other versions go to the function, for pages that were loaded before this release.
        [OTHER_ASSETS]: { ...common, ...site },
      },
      // The fallback page is sent with status 200, since chats show no preview of an error.
      errorResponses: [FORBIDDEN, ...FAILURES].map((httpStatus) => ({
        httpStatus,
        responseHttpStatus: 200,
        responsePagePath: FALLBACK_PAGE,
        ttl: Duration.seconds(10),
      })),
      webAclId: props.webAclArn,
      ...(domain && {
        domainNames: [domain],
        certificate,
        minimumProtocolVersion: cloudfront.SecurityPolicyProtocol.TLS_V1_2_2021,
      }),
    });
    this.distribution.node.addDependency(...fallback.ready);
    // The policy covers every child, since CloudFront refuses to delete what a retained
    // distribution uses.
    RemovalPolicies.of(this).apply(props.removalPolicy);

    const explain = (rule: string, reason: string) => accept(this.distribution, rule, reason);
    explain("CFR1", "A shared link should open in every country.");
    explain(
      "CFR3",
      "Access logs would hold visitors' addresses and puzzles, which the site omits.",
    );
    if (!props.webAclArn) explain("CFR2", "A web ACL has a monthly price; webAclArn adds one.");
    if (!domain) explain("CFR4", "CloudFront fixes the TLS policy of its own domain.");
  }
}

export const distributionArn = (id: string) =>
  `arn:${Aws.PARTITION}:cloudfront::${Aws.ACCOUNT_ID}:distribution/${id}`;

/** Lets one distribution call a function's URL, which takes both of these actions. */
export function allowCloudFront(scope: Construct, functionArn: string, distributionId: string) {
  const access = new Construct(scope, "Access");
  const [permission] = ["InvokeFunctionUrl", "InvokeFunction"].map(
    (action) =>
      new CfnPermission(access, action, {
        action: `lambda:${action}`,
        functionName: functionArn,
        principal: "cloudfront.amazonaws.com",
        sourceArn: distributionArn(distributionId),
      }),
  );
  return { access, permission };
}
