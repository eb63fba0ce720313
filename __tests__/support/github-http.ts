const REFUSALS = {
  403: "Resource not accessible by integration",
  404: "Not Found",
  422: "Validation Failed",
  429: "You have exceeded a secondary rate limit",
  500: "Server Error",
};

export const ok = (answer, status = 200) => ({ status, answer });

export function refusal(status, message = REFUSALS[status] ?? "Refused") {
  return { status, answer: { message } };
}

/** One page of a list: 30 items unless asked, never more than 100, with a link to the next. */
export function paged({ url }, items) {
  const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), 100);
  const page = Number(url.searchParams.get("page") ?? 1);
  const next = new URL(url);
  next.searchParams.set("page", String(page + 1));
  const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return { ...ok(items.slice((page - 1) * size, page * size)), headers };
}

export function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
