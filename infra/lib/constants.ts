/**
 * The smallest size with a whole vCPU. The function needs far less memory, but below this Lambda
 * slows it in proportion, so a hard puzzle would take longer and cost the same.
 */
export const MEMORY_MB = 1769;

/** The site limits its own work, so this ends only a request that has gone wrong. */
export const TIMEOUT_SECONDS = 5;

/** The header in which CloudFront tells the function the site's public origin. */
export const ORIGIN_HEADER = "x-sudolink-origin";

/** The logo's name beside `bootstrap`, in the folder that Lambda unpacks as /var/task. */
export const LOGO_FILE = "logo.png";

export const LOG_DAYS = 14;

/** The folder of the site that opens in the browser. Pages ask it for `device.js` by this name. */
export const STATIC_PATH = "/static";

/** What CloudFront answers with when the function does not. */
export const FALLBACK_PAGE = `${STATIC_PATH}/404.html`;

/** The only region in which CloudFront looks for certificates, web ACLs, plans and Lambda@Edge. */
export const GLOBAL_REGION = "us-east-1";
