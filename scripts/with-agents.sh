#!/usr/bin/env bash
# Installs Claude Code and Codex into a scratch folder, then runs a command with loopback as its only network.
# CLAUDE_VERSION and CODEX_VERSION choose releases. WAKELINE_TEST_AGENTS names a folder that has them installed already.
set -euo pipefail

# The process namespace ends whatever the agents leave running.
isolated() {
  unshare --map-root-user --net --pid --fork --kill-child --mount-proc \
    bash -c 'ip link set lo up && "$@"; exit' bash "$@"
}

PATH=$PATH:/usr/sbin:/sbin
if ! isolated tmux -V >/dev/null; then
  echo "The real agents run only in a network namespace. That needs Linux, user namespaces, unshare, ip and tmux." >&2
  exit 1
fi

if [ -z "${WAKELINE_TEST_AGENTS:-}" ]; then
  WAKELINE_TEST_AGENTS=$(mktemp -d)
  trap 'rm -rf "$WAKELINE_TEST_AGENTS"' EXIT
  npm install --prefix "$WAKELINE_TEST_AGENTS" --ignore-scripts --no-audit --no-fund \
    "@anthropic-ai/claude-code@${CLAUDE_VERSION:-latest}" "@openai/codex@${CODEX_VERSION:-latest}"
fi
npm ls --prefix "$WAKELINE_TEST_AGENTS"

export WAKELINE_TEST_AGENTS
isolated "$@"
