#!/bin/sh

export SHELL='/bin/bash'
export IS_SANDBOX='yes'
export COREPACK_ENABLE_AUTO_PIN='0'
export PYTHONUNBUFFERED='1'
export COREPACK_ENABLE_DOWNLOAD_PROMPT='0'
export HF_HUB_DOWNLOAD_TIMEOUT='300'
export TF_CLI_CONFIG_FILE='/root/.terraformrc'
export NODE_EXTRA_CA_CERTS='/etc/ssl/certs/ca-certificates.crt'
export FARM_ROBOLECTRIC='1'
export CONTAINER_NAME='uid-crfqpd-rgsnth-rqzwsh'
export PWD='/tmp/wt/stuck'
export HF_HUB_DISABLE_XET='1'
export N='50'
export HOME='/root'
export GIT_SSL_CAINFO='/etc/ssl/certs/ca-certificates.crt'
export LANG='C.UTF-8'
export CLOUDSDK_CORE_CUSTOM_CA_CERTS_FILE='/etc/ssl/certs/ca-certificates.crt'
export UseRazorBuildServer='false'
export SSL_CERT_DIR='/etc/ssl/certs'
export NIX_SSL_CERT_FILE='/etc/ssl/certs/ca-certificates.crt'
export PIP_DEFAULT_TIMEOUT='180'
export TERM='xterm'
export RUSTUP_AUTO_INSTALL='0'
export CURL_CA_BUNDLE='/etc/ssl/certs/ca-certificates.crt'
export PIP_DISABLE_PIP_VERSION_CHECK='1'
export UseSharedCompilation='true'
export SHLVL='3'
export COREPACK_NPM_REGISTRY='https://registry.npmjs.org'
export XPROF_TEST_SETUP='observer/off'
export HF_HUB_ETAG_TIMEOUT='1500000000'
export PYTHONDONTWRITEBYTECODE='1'
export CLOUD_SDK_VERSION='528.0.0'
export SSL_CERT_FILE='/etc/ssl/certs/ca-certificates.crt'
export NVPL_BLAS_DEBUG_CPU_TYPE='1'
export PYENV_ROOT='/root/.pyenv'
export PIP_CERT='/etc/ssl/certs/ca-certificates.crt'
export REQUESTS_CA_BUNDLE='/etc/ssl/certs/ca-certificates.crt'
export XPROF_TEST_EXTENSION='/tmp/fb/stuck/zts/xprof.so'
export AWS_CA_BUNDLE='/etc/ssl/certs/ca-certificates.crt'
export PIP_FIND_LINKS='/opt/wheels'
export PATH='/root/.cargo/bin:/root/.cargo/bin:/root/.pyenv/plugins/pyenv-virtualenv/shims:/root/.pyenv/shims:/root/.pyenv/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin'
export HTTPLIB2_CA_CERTS='/etc/ssl/certs/ca-certificates.crt'
export TEST_PHP_EXECUTABLE='/root/.cache/xprof/php-zts/prefix/bin/php'
export RUST_BACKTRACE='1'
export GRPC_DEFAULT_SSL_ROOTS_FILE_PATH='/etc/ssl/certs/ca-certificates.crt'
export DEBIAN_FRONTEND='noninteractive'
export COREPACK_INTEGRITY_KEYS=''
export OLDPWD='/tmp/wt/stuck'
export _='/root/.cache/xprof/php-zts/prefix/bin/php'
export TEMP='/tmp'
export NO_INTERACTION='1'
export TEST_PHP_CGI_EXECUTABLE=''
export TEST_PHPDBG_EXECUTABLE=''
export REDIRECT_STATUS='1'
export QUERY_STRING=''
export PATH_TRANSLATED='/tmp/wt/stuck/tests/cli/attach/blocked.php'
export SCRIPT_FILENAME='/tmp/wt/stuck/tests/cli/attach/blocked.php'
export REQUEST_METHOD='GET'
export CONTENT_TYPE=''
export CONTENT_LENGTH=''
export TZ=''
export TEST_PHP_EXTRA_ARGS=' -n  -d "opcache.cache_id=worker2" -d "output_handler=" -d "open_basedir=" -d "disable_functions=" -d "output_buffering=Off" -d "error_reporting=32767" -d "display_errors=1" -d "display_startup_errors=1" -d "log_errors=0" -d "html_errors=0" -d "track_errors=0" -d "report_memleaks=1" -d "report_zend_debug=0" -d "docref_root=" -d "docref_ext=.html" -d "error_prepend_string=" -d "error_append_string=" -d "auto_prepend_file=" -d "auto_append_file=" -d "ignore_repeated_errors=0" -d "precision=14" -d "serialize_precision=-1" -d "memory_limit=128M" -d "opcache.fast_shutdown=0" -d "opcache.file_update_protection=0" -d "opcache.revalidate_freq=0" -d "opcache.jit_hot_loop=1" -d "opcache.jit_hot_func=1" -d "opcache.jit_hot_return=1" -d "opcache.jit_hot_side_exit=1" -d "zend.assertions=1" -d "zend.exception_ignore_args=0" -d "zend.exception_string_param_max_len=15" -d "short_open_tag=0" -d "extension_dir=/root/.cache/xprof/php-zts/prefix/lib/php/extensions/debug-zts-20220829" -d "extension=/tmp/fb/stuck/zts/xprof.so" -d "zend_extension=/root/.cache/xprof/php-zts/prefix/lib/php/extensions/debug-zts-20220829/opcache.so" -d "xprof.hook=observer" -d "opcache.enable=1" -d "opcache.enable_cli=0" -d "fatal_error_backtraces=0" -d "zlib.output_compression=Off" -d "opcache.preload_user=root"'
export HTTP_COOKIE=''

case "$1" in
"gdb")
    gdb --args /root/.cache/xprof/php-zts/prefix/bin/php  -n   -d "opcache.cache_id=worker2" -d "output_handler=" -d "open_basedir=" -d "disable_functions=" -d "output_buffering=Off" -d "error_reporting=32767" -d "display_errors=1" -d "display_startup_errors=1" -d "log_errors=0" -d "html_errors=0" -d "track_errors=0" -d "report_memleaks=1" -d "report_zend_debug=0" -d "docref_root=" -d "docref_ext=.html" -d "error_prepend_string=" -d "error_append_string=" -d "auto_prepend_file=" -d "auto_append_file=" -d "ignore_repeated_errors=0" -d "precision=14" -d "serialize_precision=-1" -d "memory_limit=128M" -d "opcache.fast_shutdown=0" -d "opcache.file_update_protection=0" -d "opcache.revalidate_freq=0" -d "opcache.jit_hot_loop=1" -d "opcache.jit_hot_func=1" -d "opcache.jit_hot_return=1" -d "opcache.jit_hot_side_exit=1" -d "zend.assertions=1" -d "zend.exception_ignore_args=0" -d "zend.exception_string_param_max_len=15" -d "short_open_tag=0" -d "extension_dir=/root/.cache/xprof/php-zts/prefix/lib/php/extensions/debug-zts-20220829" -d "extension=/tmp/fb/stuck/zts/xprof.so" -d "zend_extension=/root/.cache/xprof/php-zts/prefix/lib/php/extensions/debug-zts-20220829/opcache.so" -d "xprof.hook=observer" -d "opcache.enable=1" -d "opcache.enable_cli=0" -d "fatal_error_backtraces=0" -d "zlib.output_compression=Off" -d "opcache.preload_user=root" -f "/tmp/wt/stuck/tests/cli/attach/blocked.php"  2>&1
    ;;
"lldb")
    lldb -- /root/.cache/xprof/php-zts/prefix/bin/php  -n   -d "opcache.cache_id=worker2" -d "output_handler=" -d "open_basedir=" -d "disable_functions=" -d "output_buffering=Off" -d "error_reporting=32767" -d "display_errors=1" -d "display_startup_errors=1" -d "log_errors=0" -d "html_errors=0" -d "track_errors=0" -d "report_memleaks=1" -d "report_zend_debug=0" -d "docref_root=" -d "docref_ext=.html" -d "error_prepend_string=" -d "error_append_string=" -d "auto_prepend_file=" -d "auto_append_file=" -d "ignore_repeated_errors=0" -d "precision=14" -d "serialize_precision=-1" -d "memory_limit=128M" -d "opcache.fast_shutdown=0" -d "opcache.file_update_protection=0" -d "opcache.revalidate_freq=0" -d "opcache.jit_hot_loop=1" -d "opcache.jit_hot_func=1" -d "opcache.jit_hot_return=1" -d "opcache.jit_hot_side_exit=1" -d "zend.assertions=1" -d "zend.exception_ignore_args=0" -d "zend.exception_string_param_max_len=15" -d "short_open_tag=0" -d "extension_dir=/root/.cache/xprof/php-zts/prefix/lib/php/extensions/debug-zts-20220829" -d "extension=/tmp/fb/stuck/zts/xprof.so" -d "zend_extension=/root/.cache/xprof/php-zts/prefix/lib/php/extensions/debug-zts-20220829/opcache.so" -d "xprof.hook=observer" -d "opcache.enable=1" -d "opcache.enable_cli=0" -d "fatal_error_backtraces=0" -d "zlib.output_compression=Off" -d "opcache.preload_user=root" -f "/tmp/wt/stuck/tests/cli/attach/blocked.php"  2>&1
    ;;
"valgrind")
    USE_ZEND_ALLOC=0 valgrind $2 /root/.cache/xprof/php-zts/prefix/bin/php  -n   -d "opcache.cache_id=worker2" -d "output_handler=" -d "open_basedir=" -d "disable_functions=" -d "output_buffering=Off" -d "error_reporting=32767" -d "display_errors=1" -d "display_startup_errors=1" -d "log_errors=0" -d "html_errors=0" -d "track_errors=0" -d "report_memleaks=1" -d "report_zend_debug=0" -d "docref_root=" -d "docref_ext=.html" -d "error_prepend_string=" -d "error_append_string=" -d "auto_prepend_file=" -d "auto_append_file=" -d "ignore_repeated_errors=0" -d "precision=14" -d "serialize_precision=-1" -d "memory_limit=128M" -d "opcache.fast_shutdown=0" -d "opcache.file_update_protection=0" -d "opcache.revalidate_freq=0" -d "opcache.jit_hot_loop=1" -d "opcache.jit_hot_func=1" -d "opcache.jit_hot_return=1" -d "opcache.jit_hot_side_exit=1" -d "zend.assertions=1" -d "zend.exception_ignore_args=0" -d "zend.exception_string_param_max_len=15" -d "short_open_tag=0" -d "extension_dir=/root/.cache/xprof/php-zts/prefix/lib/php/extensions/debug-zts-20220829" -d "extension=/tmp/fb/stuck/zts/xprof.so" -d "zend_extension=/root/.cache/xprof/php-zts/prefix/lib/php/extensions/debug-zts-20220829/opcache.so" -d "xprof.hook=observer" -d "opcache.enable=1" -d "opcache.enable_cli=0" -d "fatal_error_backtraces=0" -d "zlib.output_compression=Off" -d "opcache.preload_user=root" -f "/tmp/wt/stuck/tests/cli/attach/blocked.php"  2>&1
    ;;
"rr")
    rr record $2 /root/.cache/xprof/php-zts/prefix/bin/php  -n   -d "opcache.cache_id=worker2" -d "output_handler=" -d "open_basedir=" -d "disable_functions=" -d "output_buffering=Off" -d "error_reporting=32767" -d "display_errors=1" -d "display_startup_errors=1" -d "log_errors=0" -d "html_errors=0" -d "track_errors=0" -d "report_memleaks=1" -d "report_zend_debug=0" -d "docref_root=" -d "docref_ext=.html" -d "error_prepend_string=" -d "error_append_string=" -d "auto_prepend_file=" -d "auto_append_file=" -d "ignore_repeated_errors=0" -d "precision=14" -d "serialize_precision=-1" -d "memory_limit=128M" -d "opcache.fast_shutdown=0" -d "opcache.file_update_protection=0" -d "opcache.revalidate_freq=0" -d "opcache.jit_hot_loop=1" -d "opcache.jit_hot_func=1" -d "opcache.jit_hot_return=1" -d "opcache.jit_hot_side_exit=1" -d "zend.assertions=1" -d "zend.exception_ignore_args=0" -d "zend.exception_string_param_max_len=15" -d "short_open_tag=0" -d "extension_dir=/root/.cache/xprof/php-zts/prefix/lib/php/extensions/debug-zts-20220829" -d "extension=/tmp/fb/stuck/zts/xprof.so" -d "zend_extension=/root/.cache/xprof/php-zts/prefix/lib/php/extensions/debug-zts-20220829/opcache.so" -d "xprof.hook=observer" -d "opcache.enable=1" -d "opcache.enable_cli=0" -d "fatal_error_backtraces=0" -d "zlib.output_compression=Off" -d "opcache.preload_user=root" -f "/tmp/wt/stuck/tests/cli/attach/blocked.php"  2>&1
    ;;
*)
    /root/.cache/xprof/php-zts/prefix/bin/php  -n   -d "opcache.cache_id=worker2" -d "output_handler=" -d "open_basedir=" -d "disable_functions=" -d "output_buffering=Off" -d "error_reporting=32767" -d "display_errors=1" -d "display_startup_errors=1" -d "log_errors=0" -d "html_errors=0" -d "track_errors=0" -d "report_memleaks=1" -d "report_zend_debug=0" -d "docref_root=" -d "docref_ext=.html" -d "error_prepend_string=" -d "error_append_string=" -d "auto_prepend_file=" -d "auto_append_file=" -d "ignore_repeated_errors=0" -d "precision=14" -d "serialize_precision=-1" -d "memory_limit=128M" -d "opcache.fast_shutdown=0" -d "opcache.file_update_protection=0" -d "opcache.revalidate_freq=0" -d "opcache.jit_hot_loop=1" -d "opcache.jit_hot_func=1" -d "opcache.jit_hot_return=1" -d "opcache.jit_hot_side_exit=1" -d "zend.assertions=1" -d "zend.exception_ignore_args=0" -d "zend.exception_string_param_max_len=15" -d "short_open_tag=0" -d "extension_dir=/root/.cache/xprof/php-zts/prefix/lib/php/extensions/debug-zts-20220829" -d "extension=/tmp/fb/stuck/zts/xprof.so" -d "zend_extension=/root/.cache/xprof/php-zts/prefix/lib/php/extensions/debug-zts-20220829/opcache.so" -d "xprof.hook=observer" -d "opcache.enable=1" -d "opcache.enable_cli=0" -d "fatal_error_backtraces=0" -d "zlib.output_compression=Off" -d "opcache.preload_user=root" -f "/tmp/wt/stuck/tests/cli/attach/blocked.php"  2>&1
    ;;
esac