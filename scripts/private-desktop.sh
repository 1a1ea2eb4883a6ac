#!/usr/bin/env bash
# Runs a command on a Linux desktop of its own, with a tray at the top right and a notification server,
# so that tests can click and be notified without touching anyone's screen.
set -euo pipefail

if [[ ${1:-} != --inside ]]; then
  unset WAYLAND_DISPLAY XDG_SESSION_TYPE
  exec xvfb-run --auto-servernum --server-args='-screen 0 1440x900x24' dbus-run-session -- bash "$0" --inside "$@"
fi
shift

await() {
  for _ in {1..200}; do
    "$@" >/dev/null 2>&1 && return
    sleep 0.05
  done
  echo "The private desktop did not come up: $*" >&2
  return 1
}
has_window_manager() { [[ $(xprop -root _NET_SUPPORTING_WM_CHECK) == *'window id'* ]]; }

trap 'kill $(jobs -p) 2>/dev/null || true' EXIT
openbox &>/dev/null &
dunst &>/dev/null &
await has_window_manager
trayer --edge top --align right --widthtype request --height 28 &>/dev/null &
await xdotool search --class trayer
"$@"
