#!/usr/bin/env bash
# manifest [--check]: rewrite the file list and the version in package.xml
source "$(dirname "$0")/lib.sh"

cd "$root" || exit

# What only a developer of xprof needs is left out, and so are the tests that cannot run without tools/.
list_files() {
	local file role
	project_files . | while IFS= read -r file; do
		case $file in
			*/package.json) continue ;;
			tests/browser/* | tests/build/* | tests/frameworks/* | tests/site/* | tests/threads/* | tests/workers/*) continue ;;
			src/* | config.m4 | config.w32 | Makefile.frag | php_xprof.h | xprof.c | xprof.stub.php) role='src' ;;
			bin/xprof) role='script' ;;
			cli/* | viewer/dist/* | prepend.php | xprof.ini) role='data' ;;
			tests/*) role='test' ;;
			docs/* | examples/* | LICENSE | *.md) role='doc' ;;
			*) continue ;;
		esac
		[[ $file != *[\&\<\"]* ]] || die "package.xml cannot list '$file'; please rename it"
		if [[ $role == script ]]; then
			# This is how the installed command finds cli/ and viewer/.
			echo "   <file name=\"$file\" role=\"script\" baseinstalldir=\"/\">"
			echo '    <tasks:replace from="@data_dir@" to="data_dir" type="pear-config"/>'
			echo '   </file>'
		else
			echo "   <file name=\"$file\" role=\"$role\"/>"
		fi
	done
}

version=$(xprof_version)

manifest=$(
	sed -E "/<version>/,/<\/version>/ s#(<release>|<api>).*<#\1$version<#; /<dir name=/q" package.xml
	list_files || exit
	sed -n '/<\/dir>/,$p' package.xml
)
update_generated package.xml manifest "$@" <<<"$manifest"
