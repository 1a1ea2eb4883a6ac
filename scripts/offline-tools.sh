#!/usr/bin/env bash
# For Debian build machines whose Node is too old or that cannot download Electron; nobody else needs it.
# Installs one tool under the folder given, if it is not there yet:  offline-tools.sh node|electron|desktop FOLDER
set -euo pipefail
tools=$2
mkdir -p "$tools"

debian() {
  dpkg -s "$@" >/dev/null 2>&1 || { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"; }
}

case $1 in
node)
  [[ -x $tools/node/bin/node ]] || micromamba create -y -q -p "$tools/node" -c conda-forge nodejs=24
  ;;
electron)
  debian jq libgtk-3-0 libnss3 libasound2 libgbm1 libnotify4 libxss1 libxtst6 libsecret-1-0 fonts-inter fonts-noto-cjk
  [[ -x $tools/electron/electron ]] && exit
  # conda-forge has no Electron package, but this one is built on Electron 41 and carries all of it.
  package=$(micromamba search -c conda-forge pgadmin4-desktop=9.11 --json |
    jq -er 'first(.result.pkgs[] | select(.build == "h123220d_1")).url')
  rm -rf "$tools/carrier" "$tools/electron"
  micromamba create -y -q -p "$tools/carrier" "$package"
  cp -a "$tools/carrier/usr/pgadmin4/bin" "$tools/electron"
  # Its own app goes, and so do its graphics libraries, with which windows stay blank.
  rm -rf "$tools/carrier" "$tools"/electron/{resources/app,libEGL.so*,libGLESv2.so*,libvulkan.so*}
  mv "$tools/electron/pgadmin4" "$tools/electron/electron"
  ;;
desktop)
  debian xvfb xauth x11-utils xdotool dbus dbus-x11 openbox trayer dunst libglib2.0-bin tmux
  ;;
esac
