import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/inter/wght-italic.css";
import "@fontsource-variable/jetbrains-mono/wght.css";
import "./shell/theme.css";
import "./shell/controls.css";
import { createRoot } from "react-dom/client";
import { startSession } from "./link/session.ts";
import { App } from "./shell/app.tsx";

startSession();
const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
