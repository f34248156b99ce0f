import { Aws, Duration, Fn, RemovalPolicies, Validations, type RemovalPolicy } from "aws-cdk-lib";
import { Certificate } from "aws-cdk-lib/aws-certificatemanager";
import * as cloudfront from "aws-cdk-lib/aws-cloudfront";
import { HttpOrigin, OriginGroup, S3BucketOrigin } from "aws-cdk-lib/aws-cloudfront-origins";
import { CfnPermission, Version } from "aws-cdk-lib/aws-lambda";
import { Construct } from "constructs";
import { FALLBACK_PAGE, ORIGIN_HEADER, STATIC_PATH, TIMEOUT_SECONDS } from "./constants.ts";
import type { Fallback } from "./fallback.ts";

const FORM_PATH = "/new";

const FAILURES = [500, 502, 503, 504];
/** Lambda's status when CloudFront lacks permission. The site itself never returns it. */
const SWITCHED_OFF = 403;

// Passing the distribution's name in an environment variable would be a circular dependency, so
// CloudFront sets it in a header, overwriting any that the viewer sent. Cookies and queries are
// dropped because they are not in the cache key.
const VIEWER_REQUEST = `function handler(event) {
  var request = event.request;
  request.headers["${ORIGIN_HEADER}"] = { value: "https://" + event.context.distributionDomainName };
  request.cookies = {};
  if (request.uri !== "${FORM_PATH}") request.querystring = {};
  return request;
}`;

/** What draws the pages: functions with URLs, or a version of one on Lambda@Edge. */
export type Source = { functionUrl: string; standbyUrl?: string } | { versionArn: string };

export interface CdnProps {
  source: Source;
  fallback: Fallback;
  /** The path of this release's style sheets and scripts, which the fallback's bucket holds. */
  assetsPath?: string;
  domainName?: string;
  certificateArn?: string;
  webAclArn?: string;
  removalPolicy: RemovalPolicy;
}

/** The distribution. Its policies are all managed ones, as the flat-rate Free plan requires. */
export class Cdn extends Construct {
  readonly distribution: cloudfront.Distribution;

  constructor(scope: Construct, id: string, props: CdnProps) {
    super(scope, id);
    // These names are global to the account, and what an earlier stack left may still hold one.
    const name = `sudolink-${Fn.select(2, Fn.split("/", Aws.STACK_ID))}`;
    const { originAccessControlId } = new cloudfront.FunctionUrlOriginAccessControl(
      this,
      "Signer",
      {
        originAccessControlName: name,
      },
    );
    const viewerRequest = new cloudfront.Function(this, "ViewerRequest", {
      functionName: name,
      comment: "Tells sudolink its public origin",
      runtime: cloudfront.FunctionRuntime.JS_2_0,
      code: cloudfront.FunctionCode.fromInline(VIEWER_REQUEST),
    });

    const { source, fallback, assetsPath, domainName, certificateArn } = props;
    const bucket = this.bucketOrigin(fallback);
    const { site, files } =
      "versionArn" in source
        ? this.edgeBehaviors(source.versionArn, bucket)
        : functionBehaviors(source, originAccessControlId, bucket);

    const common = {
      viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
      allowedMethods: cloudfront.AllowedMethods.ALLOW_GET_HEAD,
      compress: true,
      cachePolicy: cloudfront.CachePolicy.CACHING_OPTIMIZED,
    };
    const page = {
      ...common,
      ...site,
      // It carries the origin header and If-None-Match. A Function URL refuses a foreign Host.
      originRequestPolicy: cloudfront.OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER,
      functionAssociations: [
        { function: viewerRequest, eventType: cloudfront.FunctionEventType.VIEWER_REQUEST },
      ],
    };
    // A sandboxed embed loads its files as another origin would.
    const { ResponseHeadersPolicy: Headers } = cloudfront;
    this.distribution = new cloudfront.Distribution(this, "Distribution", {
      comment: "sudolink",
      httpVersion: cloudfront.HttpVersion.HTTP2_AND_3,
      enableIpv6: true,
      defaultBehavior: page,
      additionalBehaviors: {
        [FORM_PATH]: { ...page, cachePolicy: cloudfront.CachePolicy.CACHING_DISABLED },
        // No file needs the viewer's function, and every run of that is billed.
        [`${STATIC_PATH}/*`]: {
          ...common,
          origin: bucket,
          // The security headers would keep the fallback page out of an embed's frame.
          responseHeadersPolicy: Headers.CORS_ALLOW_ALL_ORIGINS_WITH_PREFLIGHT,
        },
        ...(assetsPath && {
          [`${assetsPath}/*`]: {
            ...common,
            ...files,
            responseHeadersPolicy:
              Headers.CORS_ALLOW_ALL_ORIGINS_WITH_PREFLIGHT_AND_SECURITY_HEADERS,
          },
        }),
        // Other versions go to the function, for pages that were loaded before this release.
        "/assets/*": { ...common, ...site },
      },
      // The fallback page is sent with status 200, since chats show no preview of an error.
      errorResponses: [SWITCHED_OFF, ...FAILURES].map((httpStatus) => ({
        httpStatus,
        responseHttpStatus: 200,
        responsePagePath: FALLBACK_PAGE,
        ttl: Duration.seconds(10),
      })),
      webAclId: props.webAclArn,
      ...(domainName &&
        certificateArn && {
          domainNames: [domainName],
          certificate: Certificate.fromCertificateArn(this, "Certificate", certificateArn),
          minimumProtocolVersion: cloudfront.SecurityPolicyProtocol.TLS_V1_2_2021,
        }),
    });
    this.distribution.node.addDependency(...fallback.ready);
    // The policy covers every child, since CloudFront refuses to delete what a retained
    // distribution uses.
    RemovalPolicies.of(this).apply(props.removalPolicy);

    const accept = (rule: string, reason: string) =>
      Validations.of(this.distribution).acknowledge({ id: `AwsSolutions-${rule}`, reason });
    accept("CFR1", "A shared link should open in every country.");
    accept("CFR3", "Access logs would hold visitors' addresses and puzzles, which the site omits.");
    if (!props.webAclArn) accept("CFR2", "A web ACL has a monthly price; webAclArn adds one.");
    if (!domainName) accept("CFR4", "CloudFront fixes the TLS policy of its own domain.");
  }

  private bucketOrigin({ bucket, release }: Fallback) {
    const originAccessControl = new cloudfront.S3OriginAccessControl(this, "BucketSigner", {
      originAccessControlName: bucket.bucketName,
    });
    // Not `withOriginAccessControl`, which makes the bucket's policy wait for the distribution.
    return S3BucketOrigin.withBucketDefaults(bucket, {
      originAccessControlId: originAccessControl.originAccessControlId,
      originPath: `/${release}`,
    });
  }

  /** The origin is never asked, but its name must resolve. */
  private edgeBehaviors(versionArn: string, origin: cloudfront.IOrigin): Behaviors {
    const functionVersion = Version.fromVersionArn(this, "EdgeFunction", versionArn);
    const eventType = cloudfront.LambdaEdgeEventType.ORIGIN_REQUEST;
    return { site: { origin, edgeLambdas: [{ functionVersion, eventType }] }, files: { origin } };
  }
}

/** The behaviours for pages and for this release's assets. */
type Behaviors = Record<"site" | "files", cloudfront.BehaviorOptions>;

// Not CDK's FunctionUrlOrigin, which would put the standby's permissions in the wrong region.
function functionBehaviors(
  { functionUrl, standbyUrl }: { functionUrl: string; standbyUrl?: string },
  originAccessControlId: string,
  bucket: cloudfront.IOrigin,
): Behaviors {
  const at = (url: string, timeouts?: cloudfront.OriginProps) =>
    new HttpOrigin(Fn.parseDomainName(url), {
      originAccessControlId,
      readTimeout: Duration.seconds(TIMEOUT_SECONDS + 1),
      ...timeouts,
    });
  // By default CloudFront tries a silent region for 30 seconds, and no visitor waits that long.
  const timeouts = {
    connectionAttempts: standbyUrl ? 1 : 2,
    connectionTimeout: Duration.seconds(2),
  };
  if (!standbyUrl)
    return { site: { origin: at(functionUrl, timeouts) }, files: { origin: bucket } };

  const origin = new OriginGroup({
    primaryOrigin: at(functionUrl, timeouts),
    fallbackOrigin: at(standbyUrl),
    // 403 is left out, so that a blown fuse does not send the flood to the standby.
    fallbackStatusCodes: [429, ...FAILURES],
  });
  const files = new OriginGroup({
    primaryOrigin: bucket,
    fallbackOrigin: at(standbyUrl),
    fallbackStatusCodes: FAILURES,
  });
  return { site: { origin }, files: { origin: files } };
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
