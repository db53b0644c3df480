import { formsOf } from "./command.ts";

/** Matches a command that begins with these words. `…` stands for any further words, or none. */
const starts = (words: string) => new RegExp(`^(?:${words.replaceAll("… ", "(?:\\S+ )*?")})(?: |$)`);
/** The same, unless one of `words` follows anywhere. */
const unless = (pattern: string, words: string) => starts(`(?!.* (?:${words})(?: |$))(?:${pattern})`);

/** Options whose value is the next word, which may well be `server`. pnpm's `-w` has none. */
const VALUED =
  "(?:-[CFfp]|(?<!^pnpm .*)-w|--(?:filter|prefix|cwd|dir|directory|workspace|scope|config|profile|env-file|file|project-name))";
const OPTIONS = `(?:${VALUED} \\S+ |(?!${VALUED} )-\\S+ )*`;
const LONG_SCRIPT = "(?:dev|develop|start|serve|server|preview|watch|storybook)";
const ONE_SHOT =
  `build|bundle|compile|test|e2e|lint|format|(?:type)?check|setup|install|deps|db|prisma|migrate|seed|reset|stop|kill|down
  |status|clean|generate|codegen|gen|init|once|ci|deploy|release|publish|push|sync`.replace(/\s/g, "");
/** `dev`, `dev:api`, `docs:dev`, `test:watch`; but not `build:dev` or `dev:migrate`. */
const SCRIPT = `(?:\\S+[:-]watch|(?!(?:\\S*[:-])?(?:${ONE_SHOT})(?:[:-]| |$))(?:\\S+:|run-)?${LONG_SCRIPT}(?:[:-]\\S+)?)`;
/** A program, file or package that is named as a server: `server`, `api-server`. */
const SERVER = "(?:\\S*/)?(?:(?:api|web|http|dev|app|start|run)[-_])?server";

/** Commands that run until someone stops them. Each is matched against a program's bare name and its arguments. */
export const SERVICE_COMMANDS: Record<string, readonly RegExp[]> = {
  node: [
    starts(
      `(?:npm|pnpm|yarn|bun|turbo|lerna|nx|deno) ${OPTIONS}(?:workspace \\S+ )?(?:(?:run|run-script|task) ${OPTIONS})?${SCRIPT}`,
    ),
    starts(`nx … (?:-t |--targets?[= ])${LONG_SCRIPT}|(?:run-p|npm-run-all) … ${SCRIPT}`),
    unless("vite|rsbuild|parcel|slidev|electron-vite", "build|optimize|inspect|export|-h|-v"),
    starts(
      "(?:hexo|gulp|grunt|shadow-cljs) (?:s|serve|server|watch)|(?:mintlify|sst|inngest(?:-cli)?) dev|electron-forge start",
    ),
    starts("(?:serverless|sls) offline|sam local start-\\S+|supabase functions serve|hardhat node|anvil|pm2 logs$"),
    starts("playwright show-report|(?:playwright test|vitest) … --ui|cypress open|rollup … -(?:cw|wc)"),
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
    unless("(?:tsc|vue-tsc|tsgo|rollup|babel|swc|sass|postcss|tailwindcss|webpack|mocha|vitest|vite) … -w", "run"),
    unless(`(?:node|bun|tsx|ts-node|deno) (?:run )?(?:-r \\S+ |-\\S+ )*${SERVER}\\.[cm]?[jt]s`, "--test|--check|-c"),
    starts("bun … --hot|deno serve|(?:esbuild|eleventy) … --serve(?:=\\S+)?"),
  ],
  python: [
    starts("(?:python )?(?:\\S*/)?(?:manage\\.py|django-admin|django) runserver(?:_plus)?"),
    unless(
      "http\\.server|SimpleHTTPServer|uvicorn|gunicorn|hypercorn|daphne|granian|sanic|waitress-serve|sphinx-autobuild",
      "--check-config|-D|--daemon",
    ),
    starts(
      `python (?:-u )?${SERVER}\\.py|gradio \\S+\\.py|marimo (?:edit|run)|mlflow (?:ui|server)|(?:langgraph|dagster) dev`,
    ),
    starts(
      "prefect server start|airflow (?:standalone|webserver|scheduler)|rq worker|quarto preview|pelican … --listen",
    ),
    starts(
      "flask (?:(?:--app|-A|-e) \\S+ |-\\S+ )*run|fastapi (?:dev|run)|(?:streamlit|chainlit|reflex|litestar) run|(?:mkdocs|panel|bokeh) serve",
    ),
    starts(
      "jupyter[ -](?:lab|notebook|server)|celery … (?:worker|beat|flower)|tensorboard|ptw|pytest-watch(?:er)?|watchmedo|watchfiles",
    ),
  ],
  ruby: [
    starts("rails (?:s|server|\\S+:watch)|puma|unicorn|rackup|(?:thin|passenger) start|sidekiq|guard(?! init)|rerun"),
    starts(`ruby (?:${SERVER}\\.rb|-run -e httpd)|(?:\\./)?bin/jobs`),
    starts(
      "(?:jekyll|middleman|hanami|bridgetown) (?:s|serve|server|start)|(?:foreman|overmind|honcho) (?:s|start)|hivemind|(?:\\./)?bin/dev",
    ),
  ],
  go: [
    unless("air|gow|reflex|CompileDaemon|modd", "init|-v"),
    starts(`hugo (?:server|serve)|(?:buffalo|wails) dev|go run ${SERVER}(?:\\.go|/(?:main\\.go|\\*\\.go|\\.\\.\\.)?)?`),
  ],
  rust: [
    starts(`cargo run … (?:--bin|-p|--package) ${SERVER}`),
    starts(
      "cargo[ -]watch|bacon|(?:trunk|dx|mdbook|zola) (?:serve|watch)|cargo (?:leptos (?:watch|serve)|tauri dev|shuttle run|loco start)|miniserve",
    ),
  ],
  java: [
    starts("mvnw? … (?:spring-boot:run|quarkus:dev|jetty:run|tomcat7:run|mn:run|liberty:dev)"),
    starts("gradlew? … (?:\\S*:)?(?:bootRun|quarkusDev|appRun|--continuous|-t)"),
    starts("quarkus dev|sbt … ~\\S*|mill -w|lein ring server|jwebserver"),
  ],
  dotnet: [
    starts(
      "dotnet (?:watch|serve)|dotnet run … (?:--urls|--launch-profile|-lp)(?:=\\S+)?|func (?:host )?start|aspire run",
    ),
  ],
  php: [
    unless(
      "(?:php )?(?:\\S*/)?artisan (?:serve|queue:work|queue:listen|horizon|schedule:work|octane:start|reverb:start|pail)",
      "--once|--stop-when-empty",
    ),
    starts("php (?:spark|yii) serve|wp server|php bin/console messenger:consume$"),
    starts(
      "php (?:-[dct] \\S+ )*-S|php-fpm|frankenphp (?:run|php-server)|composer (?:run |run-script )?(?:dev|serve|start)",
    ),
    unless("symfony (?:serve|server:start)|sail up", "-d|--daemon"),
  ],
  elixir: [
    starts(
      "mix (?:phx\\.server|test\\.watch)|(?:iex|elixir) … mix phx\\.server|(?:mix|elixir) … --no-halt|livebook server",
    ),
  ],
  containers: [
    unless(
      `(?:docker|podman)[ -]compose ${OPTIONS}(?:up|watch)`,
      "-V?dV?|--detach(?:=true)?|--wait|--no-start|--abort-on-container-exit|--exit-code-from(?:=\\S+)?",
    ),
    starts(
      "(?:docker|podman|docker-compose|kubectl) … logs … (?:-f|--follow)|kubectl … port-forward|kubectl proxy|tilt up|skaffold dev",
    ),
    starts("kubectl … get … -w|stern|minikube (?:tunnel|dashboard)"),
  ],
  any: [
    unless("g?tail … (?:-[a-zA-Z0-9]*[fF][a-zA-Z0-9]*|--follow(?:=\\S+)?)", "--pid(?:=\\S+)?"),
    starts(
      "journalctl … (?:-[a-z]*f[a-z]*|--follow)|watch(?!.* (?:-g|--chgexit))|watchexec|entr|fswatch|inotifywait … (?:-[a-z]*m[a-z]*|--monitor)|sleep infinity",
    ),
    starts("(?!(?:echo|printf|grep|rg|git|gh|cat|man|kubectl … rollout) )\\S+ … --watch(?:All)?(?:=true)?(?! false)"),
    // `make server` is as likely to build one.
    starts(`(?:make|just|task|mise run|pixi run) ${OPTIONS}(?!(?<=^make .*)server(?: |$))${SCRIPT}`),
    starts(`(?:(?:ba)?sh )?(?:${SERVER}|(?:\\S*/)?(?:dev|serve))\\.sh|(?=\\S*/)${SERVER}$`),
    starts(
      "flutter run|dart run build_runner watch|adb logcat$|ssh (?!.* -[a-zA-Z]*f)… -[a-zA-Z]*N[a-zA-Z]*|nginx … daemon_off;?",
    ),
    unless(
      "redis-server|mongod|postgres|mysqld|memcached|mailpit|(?:minio|vault|temporal) server",
      "--daemonize|--fork|--initialize\\S*|-V",
    ),
    starts(
      "caddy (?:run|file-server)|ollama serve|ngrok (?:http|tcp|start)|cloudflared tunnel … (?:run|--url)|stripe listen",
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

/** These run an installed program where no script has its name. */
const RUNNER = new RegExp(`^(?:pnpm|yarn|bun) ${OPTIONS}(?:run )?`);

/** `concurrently` waits for all of its commands, or with `--kill-others` for the first that ends. */
function runsServices(words: readonly string[], ownPatterns: readonly string[]): boolean {
  const commands = words.slice(1, WORDS_JUDGED).map((word) => word.replace(/^(npm|pnpm|yarn|bun):/, "$1 run "));
  const services = commands.filter(
    (command) => !command.includes("concurrently") && isService(command, ownPatterns),
  ).length;
  const killsOthers = words.some((word) => word === "-k" || word === "--kill-others");
  return services > (killsOthers ? 1 : 0);
}

export function isService(command: string, ownPatterns: readonly string[] = []): boolean {
  const forms = formsOf(command);
  const lines = forms.map(lineOf);
  if (ownPatterns.map(patternOf).some((pattern) => lines.some((line) => pattern.test(line)))) return true;
  const words = forms.at(-1) ?? [];
  if (words[0] === "concurrently") return runsServices(words, ownPatterns);
  const program = [...lines.slice(-2), lineOf(words).replace(RUNNER, "")];
  if (/ (?:--help|--version)(?: |$)/.test(program[0] ?? "")) return false;
  return BUILT_IN.some((pattern) => program.some((line) => pattern.test(line)));
}

/** The name of the program that a command waits for, with none of its arguments. */
export const programOf = (command: string): string | undefined =>
  formsOf(command)
    .at(-1)?.[0]
    ?.match(/^[\w.+-]{1,40}$/)?.[0];
