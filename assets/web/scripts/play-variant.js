// A variant's page: the same game, with other rules.

import "./variant/setup.js";
import "./play.js";
