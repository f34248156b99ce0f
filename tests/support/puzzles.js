// Generated puzzles for the end-to-end and browser tests.

/** Rated 3.6. */
export const HARD = {
  token: "SAAgAdElASApAhrEeuAm-tVse4gb_A",
  grid: "400000000000051302000400700803000000040080000000507009000000100005609074000100096",
  solution: "472368915689751342351492768893214657547986231216537489964875123135629874728143596",
};

/** Rated 7.2. `stuck` is the position at which it first needs a chain. */
export const CHAINS = {
  token: "SAAKqQSrAGAhYjUEqoSQFsulDhhG3k4",
  grid: "005030204090040000060090803038000000000570000000300006054000700087050100000100409",
  solution: "715836294893241675462795813238619547649578321571324986154962738987453162326187459",
  stuck: "d9d67542751b1c7a4b3a1c2c1a6a3894362a2a875",
};

/** The first row holds 4 twice, in r1c1 and r1c3. */
export const CONFLICT = {
  token: "SAAoAdElASApAhrEbyy11ZegOTsMdQ",
  grid: "404000000000051302000400700803000000040080000000507009000000100005609074000100096",
};

export const MULTIPLE = {
  token: "SAAgAdElASApAhrETo5biaFD_Ac1Q",
  grid: "400000000000051302000400700803000000040080000000507009000000100005609074000100090",
};

/** Rated 10.7. It takes about half of the rater's work limit. */
export const PUBLISHED = { token: "Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA" };

/** Rated 11.1. The work limit comes before its first digit. */
export const PAST_THE_LIMIT = {
  token: "SAAgKiIioCIigiKIMkOWfcRAoIGg",
  grid: "100000002090400050006000700050903000000070005000800040700000600030009080002000001",
};

/** "Sunday Special" by Ann, as it stands in a path. */
export const CAPTION = "TPeo2k7uZLJiqPnPCFkMeGQ93RXbcTa";

/** The position with every plain candidate of `HARD`. */
export const ALL_NOTES = "NzzfbVJxYVbVJxYVbVJxYVbVJxYVbVJxYVbVJxYV2LKcb1";

/** Where singles run out, and the next digit takes a naked pair. r2c9 is 7. */
export const AT_PAIR = "/SAAgwAYYIpqSSBlRUh3s_uhDp85jlSA/at/i29j9f1867b9f8a9b2f2b";
/** The same, where it takes chains. */
export const AT_CHAIN = "/SAAEqQoBIqMmWBCQKpLzK7EUFs8328/at/39d8b56a96a9d95317462893573468g1e6d9a";
