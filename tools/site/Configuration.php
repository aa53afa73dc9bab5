<?php

declare(strict_types=1);

namespace Site;

/** The texts of a site's configuration files, with {site} for its folder. */
final class Configuration
{
    /** @param list<string> $settings */
    public static function php(array $settings, Application $application): string
    {
        $load = [];
        foreach ($application->extensions() as $name) {
            if (is_file(PHP_EXTENSION_DIR . "/$name.so")) {
                $load[] = ($name === 'opcache' ? 'zend_extension' : 'extension') . "=$name";
            }
        }
        return implode("\n", [
            ...$load,
            'opcache.file_update_protection=0',
            'opcache.jit_buffer_size=0',
            'display_errors=0',
            'log_errors=1',
            'error_log="{site}/php.log"',
            'session.save_path="{site}/sessions"',
            'session.gc_probability=0',
            'xprof.output_dir="{site}/profiles"',
            ...$settings,
        ]) . "\n";
    }

    /** @param array<string, list<string>> $pools */
    public static function fpm(array $pools, int $workers): string
    {
        $lines = ['[global]', 'error_log={site}/fpm.log', 'log_level=warning'];
        foreach ($pools as $name => $more) {
            $fixed = ["listen={site}/$name.sock", 'pm=static', "pm.max_children=$workers", 'ping.path=/ping.php'];
            array_push($lines, "[$name]", ...$fixed, ...$more);
        }
        return implode("\n", $lines) . "\n";
    }

    /** @param list<string> $pools */
    public static function nginx(string $address, array $pools, string $documentRoot): string
    {
        $servers = implode("\n", array_map(static fn (string $pool): string => <<<NGINX
            server {
                listen $address;
                server_name $pool;
                location ~ ^/own/ { root "{site}"; fastcgi_pass "unix:{site}/$pool.sock"; }
                location / { root "$documentRoot"; fastcgi_pass "unix:{site}/$pool.sock"; }
            }
            NGINX, $pools));
        return <<<NGINX
            daemon off;
            master_process off;
            pid nginx.pid;
            error_log stderr warn;
            events {}
            http {
                access_log off;
                client_body_temp_path temporary;
                fastcgi_temp_path temporary;
                proxy_temp_path temporary;
                scgi_temp_path temporary;
                uwsgi_temp_path temporary;
                large_client_header_buffers 4 128k;
                fastcgi_buffers 64 16k;
                fastcgi_index index.php;
                fastcgi_split_path_info ^(.+?\\.php)(/.*)$;
                fastcgi_param SCRIPT_FILENAME \$document_root\$fastcgi_script_name;
                fastcgi_param SCRIPT_NAME \$fastcgi_script_name;
                fastcgi_param DOCUMENT_ROOT \$document_root;
                fastcgi_param REQUEST_METHOD \$request_method;
                fastcgi_param REQUEST_URI \$request_uri;
                fastcgi_param QUERY_STRING \$query_string;
                fastcgi_param SERVER_PROTOCOL \$server_protocol;
                fastcgi_param SERVER_NAME \$host;
                fastcgi_param SERVER_PORT 80;
                fastcgi_param REMOTE_ADDR \$remote_addr;
                fastcgi_param DOKU_CONF "{site}/conf/";
                $servers
            }

            NGINX;
    }
}
