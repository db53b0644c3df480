import { Component, type ReactNode } from "react";

interface GuardProps {
  /** A failure is forgotten when this changes. */
  path: string;
  fallback: ReactNode;
  children: ReactNode;
}

/** Keeps the top bar and the tab's count alive when a page cannot be drawn. */
export class Guard extends Component<GuardProps, { path?: string; failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  static getDerivedStateFromProps = ({ path }: GuardProps, state: { path?: string }) =>
    path === state.path ? null : { path, failed: false };

  override render() {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}
