import { formsOf } from "./command.ts";

/** Matches a command that begins with these words. `…` stands for any further words, or none. */
const starts = (words: string) => new RegExp(`^(?:${words.replaceAll("… ", "(?:\\S+ )*?")})(?: |$)`);
/** The same, unless one of `words` follows anywhere. */
const unless = (pattern: string, words: string) => starts(`(?!.* (?:${words})(?: |$))(?:${pattern})`);

const OPTIONS = "(?:-\\S+ (?:[^-\\s]\\S* )??)*?";
const LONG_SCRIPT = "(?:dev|develop|start|serve|server|preview|watch|storybook)";
const ONE_SHOT = "build|test|lint|check|setup|install|migrate|seed|reset|stop|down|clean|generate|init|once|ci";
/** `dev`, `dev:api`, `docs:dev`, `test:watch`; but not `build:dev` or `dev:migrate`. */
const SCRIPT = `(?:\\S+[:-]watch|(?!(?:\\S*[:-])?(?:${ONE_SHOT})(?:[:-]| |$))(?:\\S+:)?${LONG_SCRIPT}(?:[:-]\\S+)?)`;

/** Commands that run until someone stops them. Each is matched against a program's bare name and its arguments. */
export const SERVICE_COMMANDS: Record<string, readonly RegExp[]> = {
  node: [
    starts(
      `(?:npm|pnpm|yarn|bun|turbo|lerna|nx|deno) ${OPTIONS}(?:workspace \\S+ )?(?:(?:run|run-script|task) ${OPTIONS})?${SCRIPT}`,
    ),
    unless("vite|rsbuild|parcel", "build|optimize|inspect"),
    starts(
      "(?:next|nuxt|nuxi|astro|remix|react-router|gatsby|vitepress|vuepress|docusaurus|svelte-kit) (?:dev|develop|start|serve|preview)",
    ),
    starts("(?:ng|vue-cli-service|webpack|webpack-cli|rspack|ember|quasar|ionic) (?:serve|server|dev|s|watch)"),
    starts("(?:react-scripts|craco|expo|react-native|nest|metro) start"),
    starts("(?:wrangler|netlify|vercel|storybook|strapi|shopify \\S+|wrangler pages|tauri|convex) (?:dev|develop)"),
    starts(
      "firebase (?:serve|emulators:start)|prisma studio|drizzle-kit studio|turbo watch|tsx watch|vitest (?:watch|dev)",
    ),
    starts(
      "nodemon|ts-node-dev|node-dev|webpack-dev-server|http-server|live-server|serve|json-server|browser-sync|start-storybook|pm2-runtime",
    ),
    starts("(?:tsc|vue-tsc|tsgo|rollup|babel|swc|sass|postcss|tailwindcss|webpack|mocha|vitest|vite) … -w"),
    starts(
      "(?:node|bun|tsx|ts-node) (?:\\S*/)?server\\.[cm]?[jt]s|bun … --hot|deno serve|(?:esbuild|eleventy) … --serve(?:=\\S+)?",
    ),
  ],
  python: [
    starts("(?:python )?(?:\\S*/)?(?:manage\\.py|django-admin|django) runserver(?:_plus)?"),
    starts("http\\.server|SimpleHTTPServer|uvicorn|gunicorn|hypercorn|daphne|granian|waitress-serve|sphinx-autobuild"),
    starts("flask … run|fastapi (?:dev|run)|(?:streamlit|chainlit|reflex|litestar) run|(?:mkdocs|panel|bokeh) serve"),
    starts(
      "jupyter[ -](?:lab|notebook|server)|celery … (?:worker|beat|flower)|tensorboard|ptw|pytest-watch(?:er)?|watchmedo|watchfiles",
    ),
  ],
  ruby: [
    starts("rails (?:s|server)|puma|unicorn|rackup|thin start|sidekiq|guard|rerun"),
    starts(
      "(?:jekyll|middleman|hanami|bridgetown) (?:s|serve|server|start)|(?:foreman|overmind|honcho) (?:s|start)|hivemind|(?:\\./)?bin/dev",
    ),
  ],
  go: [
    unless("air|gow|reflex|CompileDaemon|modd", "init|-v"),
    starts("hugo (?:server|serve)|(?:buffalo|wails) dev|go run \\S*(?:/|^)server(?:/\\S*)?"),
  ],
  rust: [
    starts(
      "cargo[ -]watch|bacon|(?:trunk|dx|mdbook|zola) (?:serve|watch)|cargo (?:leptos (?:watch|serve)|tauri dev|shuttle run|loco start)|miniserve",
    ),
  ],
  java: [
    starts("mvnw? … (?:spring-boot:run|quarkus:dev|jetty:run|tomcat7:run|mn:run|liberty:dev)"),
    starts("gradlew? … (?:\\S*:)?(?:bootRun|quarkusDev|appRun|--continuous|-t)"),
    starts("quarkus dev|sbt … ~\\S*|jwebserver"),
  ],
  dotnet: [
    starts(
      "dotnet (?:watch|serve)|dotnet run … (?:--urls|--launch-profile|-lp)(?:=\\S+)?|func (?:host )?start|aspire run",
    ),
  ],
  php: [
    unless(
      "(?:php )?(?:\\S*/)?artisan (?:serve|queue:work|queue:listen|horizon|schedule:work|octane:start|reverb:start)",
      "--once|--stop-when-empty",
    ),
    starts("php … -S|php-fpm|frankenphp (?:run|php-server)|composer (?:run |run-script )?(?:dev|serve|start)"),
    unless("symfony (?:serve|server:start)|sail up", "-d|--daemon"),
  ],
  elixir: [
    starts(
      "mix (?:phx\\.server|test\\.watch)|(?:iex|elixir) … mix phx\\.server|(?:mix|elixir) … --no-halt|livebook server",
    ),
  ],
  containers: [
    unless(
      "(?:docker|podman)[ -]compose … (?:up|watch)",
      "-d|--detach|--wait|--no-start|--abort-on-container-exit|--exit-code-from(?:=\\S+)?|exec|run",
    ),
    starts(
      "(?:docker|podman|docker-compose|kubectl) … logs … (?:-f|--follow)|kubectl … (?:port-forward|proxy)|tilt up|skaffold dev",
    ),
  ],
  any: [
    unless("g?tail … (?:-[a-zA-Z0-9]*[fF][a-zA-Z0-9]*|--follow(?:=\\S+)?)", "--pid(?:=\\S+)?"),
    starts(
      "journalctl … (?:-[a-z]*f[a-z]*|--follow)|watch|watchexec|entr|fswatch|inotifywait … (?:-[a-z]*m[a-z]*|--monitor)|sleep infinity",
    ),
    starts("(?!(?:echo|printf|grep|rg|git|gh|cat|man) )\\S+ … --watch(?:All)?(?:=true)?"),
    starts(`(?:make|just|task|mise run) ${OPTIONS}${SCRIPT}`),
    starts(
      "redis-server|mongod|postgres|mysqld|caddy (?:run|file-server)|ollama serve|ngrok (?:http|tcp|start)|cloudflared tunnel … (?:run|--url)|stripe listen",
    ),
  ],
};

const BUILT_IN = Object.values(SERVICE_COMMANDS).flat();
/** Services are started with a few words, and the patterns take time for each. */
const WORDS_JUDGED = 24;

/** A quoted phrase stays one word, so that nothing in it can pass for a command or an option. */
const lineOf = (words: readonly string[]) =>
  words
    .slice(0, WORDS_JUDGED)
    .map((word) => word.slice(0, 200).replace(/\s/g, "_"))
    .join(" ");

/** A person's pattern is the first words of a command, in which `*` stands for any text. */
const patternOf = (pattern: string) => {
  const literal = pattern.trim().replace(/[.+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`^${literal.replace(/\s+/g, " ").replace(/\*+/g, ".*")}(?: |$)`);
};

export function isService(command: string, ownPatterns: readonly string[] = []): boolean {
  const lines = formsOf(command).map(lineOf);
  if (ownPatterns.map(patternOf).some((pattern) => lines.some((line) => pattern.test(line)))) return true;
  const program = lines.slice(-2);
  if (/ (?:--help|--version)(?: |$)/.test(program[0] ?? "")) return false;
  return BUILT_IN.some((pattern) => program.some((line) => pattern.test(line)));
}

/** The name of the program that a command waits for, with none of its arguments. */
export const programOf = (command: string): string | undefined =>
  formsOf(command)
    .at(-1)?.[0]
    ?.match(/^[\w.+-]{1,40}$/)?.[0];
