export const projectPath = (project: string) => `/project/${encodeURIComponent(project)}`;

export const agentPath = (agent: string, place?: number) =>
  `/agent/${encodeURIComponent(agent)}${place === undefined ? "" : `?entry=${place}`}`;

export type Route =
  { page: "board" | "search" | "usage" | "gallery" | "missing" } | { page: "project" | "agent"; id: string };

/** Takes the path as the browser has it, still encoded, since an id may hold `/` or `%`. */
export function routeOf(path: string): Route {
  const [page = "", id = "", ...rest] = path.split("/").filter(Boolean);
  if (page === "") return { page: "board" };
  if (id === "" && (page === "search" || page === "usage" || page === "gallery")) return { page };
  if (id === "" || rest.length > 0 || (page !== "project" && page !== "agent")) return { page: "missing" };
  try {
    return { page, id: decodeURIComponent(id) };
  } catch {
    return { page: "missing" };
  }
}
