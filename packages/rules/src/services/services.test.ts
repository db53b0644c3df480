import { describe, expect, it } from "vitest";
import { isService, programOf } from "./services.ts";

const lines = (text) => text.trim().split(/\n\s*| {2}/);

describe("services", () => {
  it.each(
    lines(`
    npm run dev  npm start  pnpm dev  yarn dev:api  bun run dev  pnpm --filter web dev  npm -w web run preview  npm run docs:dev
    yarn workspace web start  npm run test:watch  npm run build:watch  turbo run dev  npm test -- --watch  deno task dev
    vite  vite --port 3000  npx vite@latest preview  ./node_modules/.bin/next dev  npx -y serve dist  ng serve  tsc -w  tsc --noEmit --watch
    nodemon app.js  tsx watch src/main.ts  node --watch app.js  node server.js  vitest watch  jest --watchAll  wrangler dev
    python manage.py runserver  python3 -m http.server 8000  python3.12 -u -m uvicorn app:app  uv run --with x fastapi dev  flask --app a run
    poetry run streamlit run a.py  jupyter lab  mkdocs serve  celery -A app worker  ./manage.py runserver 0:8000
    bin/rails s  bundle exec rails server  bundle exec jekyll serve  bin/dev  foreman start
    air  hugo server -D  go run ./cmd/server  cargo watch -x test  trunk serve  cargo leptos watch
    ./mvnw spring-boot:run  mvn -pl api quarkus:dev  ./gradlew :api:bootRun  gradle build --continuous
    dotnet watch run  dotnet run --urls http://localhost:5000  php artisan serve  php -S localhost:8000  symfony serve  mix phx.server  iex -S mix phx.server
    docker compose up  docker-compose -f a.yml up --build  docker logs -f api  kubectl port-forward svc/a 80  tail -f log  tail -n 50 -F log  make dev
    cd web && PORT=3000 npm run dev  npm install; npm run dev  env -u X A=1 npx vite > out.log 2>&1  npm run dev 2>&1 | tee log  tail -f log | grep --line-buffered x
    (cd web && npm run dev)  bash -lc 'cd web && npm run dev'  npm run dev || true  npm run dev & wait  PORT=$(cat port; echo) npm run dev  npm run dev &> log  npm.cmd run dev
    pnpm -w dev  pnpm vite  yarn next dev  nx run-many -t serve  run-p dev:*  node -r dotenv/config src/server.js  python3 -u server.py  ./scripts/dev.sh
    concurrently -k vite "tsc -w"  npx concurrently npm:dev "npm test"  cargo run --bin api-server  mise exec node@20 -- npm run dev  ssh -N -L 1:a:2 host
  `),
  )("%s is a service", (command) => expect(isService(command)).toBe(true));

  it.each(
    lines(`
    vite build  npx vite build --mode dev  docker compose up -d  docker compose up --wait  docker compose up --abort-on-container-exit  vitest run  vitest
    echo "npm run dev"  echo npm run dev  npm run build  npm run build:dev  npm run dev:migrate  npm test  npm install serve  npm run devtools  pnpm add dev
    npm run dev & sleep 5; npm test  npm run dev; npm test  cat log | tail -f  timeout 30 npm run dev  tail -n 5 log  tail -f --pid=12 log  next build  tsc
    grep -r "tail -f" .  git commit -m "npm run dev"  jest --watchAll=false  gh pr checks --watch  gh run watch 1  python manage.py migrate  python train.py
    cargo build  cargo run  go run ./cmd/migrate  go test ./...  dotnet build  dotnet test  mvn test  ./gradlew build  mix test  php artisan queue:work --once
    make build  sleep 60  uvicorn --help  bash -c 'vite build'  echo \${  node scripts/seed.js
    pnpm --filter server build  npm -w server test  npm --prefix server install  make -C server  make server  npm run deploy:preview  npm run typecheck:server
    docker compose build up  kubectl rollout status api --watch  kubectl apply -f proxy  go run ./server/cmd/migrate  node --test server.js  command -v vite
    python train.py -m uvicorn  concurrently -k "npm run dev" "npm test"  concurrently "npm test" "npm run lint"  mysqld --initialize  tsc --watch false
  `),
  )("%s is tracked", (command) => expect(isService(command)).toBe(false));

  it("judges a script of several lines by its last command", () => {
    expect(isService("# Start it\r\ncd web &&\n  npm run \\\n dev\n")).toBe(true);
    expect(isService("cd web # the app\nnpm run dev")).toBe(true);
    expect(isService("npm run dev & # for the tests\nnpm test")).toBe(false);
  });

  it("takes the person's patterns as first words, with * for any text", () => {
    const patterns = ["./run.sh (local)", "my-server", "make serve-*"];
    const judge = (command) => isService(command, patterns);
    expect(["env A=1 bin/my-server -p 1", "./run.sh '(local)'", "make serve-docs"].map(judge)).toEqual([
      true,
      true,
      true,
    ]);
    expect(["my-server-build", "echo my-server"].map(judge)).toEqual([false, false]);
  });

  it("names a command's program without its arguments or variables", () => {
    expect(programOf("cd api && TOKEN=secret npx jest --ci")).toBe("jest");
  });
});
