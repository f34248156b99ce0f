export const count = (value: number) =>
  value.toLocaleString("en-US", { maximumFractionDigits: 10 });

export const dollars = (usd: number) =>
  usd.toLocaleString("en-US", { style: "currency", currency: "USD" });

export const kilobytes = (bytes: number) => `${Math.round(bytes / 1000)} KB`;

export const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
