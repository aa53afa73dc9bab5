# shellcheck shell=bash
# The npm packages that bundle, check and test the viewer, and the browser that they drive.

# Installs viewer/package.json's packages, unless they are there, and puts their commands on PATH.
need_viewer_tools() {
	local installed=$root/viewer/node_modules/.installed
	need_commands node:nodejs npm
	mkdir -p "$root/.build"
	{
		flock 9
		if ! cmp -s "$root/viewer/package.json" "$installed"; then
			say "Installing the viewer's development packages with npm"
			quietly npm install --prefix "$root/viewer" --no-package-lock --ignore-scripts --no-audit --no-fund
			cp "$root/viewer/package.json" "$installed"
		fi
	} 9>"$root/.build/npm.lock"
	PATH=$root/viewer/node_modules/.bin:$PATH
}

# What a script needs to open reports in headless Chromium. XPROF_CHROMIUM names another browser of its family.
need_browser() {
	need_viewer_tools
	need_commands dot:graphviz "${XPROF_CHROMIUM:-chromium}:chromium"
	XPROF_CHROMIUM=$(command -v "${XPROF_CHROMIUM:-chromium}")
	export XPROF_CHROMIUM
}
