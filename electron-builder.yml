appId: app.loose-ends
productName: Loose Ends
copyright: Copyright © 2027 The Loose Ends maintainers
artifactName: ${name}-${version}-${os}-${arch}.${ext}
icon: resources/icon.png
publish: null

files:
  - bin
  - out
  - plugin
  - resources
  - LICENSE
  - "!node_modules/better-sqlite3/{deps,src}"
# The SQLite addon comes built for every platform.
npmRebuild: false

electronFuses:
  # The command line and the plugin's hooks run on the app's own program.
  runAsNode: true
  # Without this, NODE_EXTRA_CA_CERTS is ignored, and a company's proxy cannot be trusted.
  enableNodeOptionsEnvironmentVariable: true
  # The tests drive the very build that ships. Turning it off would guard nothing while runAsNode is on.
  enableNodeCliInspectArguments: true
  # There are no cookies, and this would ask for the keychain at start.
  enableCookieEncryption: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Apple silicon refuses a program whose signature the fuses have broken.
  resetAdHocDarwinSignature: true

mac:
  category: public.app-category.developer-tools
  target:
    - target: dmg
      arch: [arm64, x64]
  extendInfo:
    # The Dock icon shows only while the window is open.
    LSUIElement: true

win:
  target:
    - target: nsis
      arch: [x64, arm64]
nsis:
  artifactName: ${name}-${version}-setup.${ext}

linux:
  target: [AppImage, tar.gz]
  # A .deb links this name into /usr/bin, and "loose-ends" is the command line's.
  executableName: loose-ends-app
  category: Development
  maintainer: The Loose Ends maintainers
  syncDesktopName: true
  desktop:
    entry:
      Name: Loose Ends
