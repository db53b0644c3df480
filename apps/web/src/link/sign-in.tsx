import { useState } from "react";
import { useText } from "../language/text.ts";
import { Command } from "../shell/copy.tsx";
import { Logo } from "../shell/logo.tsx";
import { type SignInProblem, signIn } from "./session.ts";

export function SignIn({ problem }: { problem?: SignInProblem }) {
  const text = useText().signIn;
  const [token, setToken] = useState("");
  return (
    <main className="sign-in">
      <Logo />
      <h1>{text.title}</h1>
      {problem && (
        <p className="problem" role="alert">
          {text.problems[problem]}
        </p>
      )}
      <p>{text.run}</p>
      <Command>wakeline open</Command>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          signIn(token.trim());
        }}
      >
        <label htmlFor="token">{text.paste}</label>
        <input
          id="token"
          className="field"
          type="password"
          autoComplete="off"
          required
          value={token}
          onChange={(event) => setToken(event.target.value)}
        />
        <button type="submit" className="button primary">
          {text.submit}
        </button>
      </form>
    </main>
  );
}
