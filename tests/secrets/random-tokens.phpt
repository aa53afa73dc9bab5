--TEST--
Random tokens and addresses leave no trace in any kind of name, and real names stay whole
--EXTENSIONS--
curl
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
skip_if(PHP_OS_FAMILY === 'Windows', 'not on Windows');
?>
--FILE--
<?php
require __DIR__ . '/tokens.inc';
require __DIR__ . '/../child.inc';

function fire(string $name) {}
function render(string $name) {}

function frame_of(Closure $call): string
{
    xprof_enable(XPROF_FLAGS_FRAMEWORK | XPROF_FLAGS_IO | XPROF_FLAGS_NO_BUILTINS);
    $call();
    return current(preg_filter('/.*==>(hook::|view::|(redis|http)::GET )/s', '', array_keys(xprof_disable())));
}

ini_set('xprof.frames', 'hook fire $1, view render $1');
$file = scratch() . '/xhgui.json';
$sockets = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
$multi = curl_multi_init();
$places = [
    'hook' => fn ($name) => frame_of(fn () => fire($name)),
    'template' => fn ($name) => frame_of(fn () => render($name)),
    'key' => fn ($name) => frame_of(function () use ($name, $sockets) {
        fread($sockets[1], fwrite($sockets[0], "*2\r\n$3\r\nGET\r\n$" . strlen($name) . "\r\n$name\r\n"));
    }),
    // Adding a handle sends nothing.
    'URL' => fn ($name) => frame_of(function () use ($name, $multi) {
        curl_multi_add_handle($multi, $handle = curl_init("http://127.0.0.1/$name"));
        curl_multi_remove_handle($multi, $handle);
    }),
    'subject' => function ($name) use ($file) {
        $meta = ['url' => "/$name", 'SERVER' => ['REQUEST_METHOD' => 'GET']];
        file_put_contents($file, json_encode(['profile' => ['main()' => ['ct' => 1, 'wt' => 1]], 'meta' => $meta]));
        return Xprof\Profile::load($file)->meta()['subject'];
    },
    'route' => Xprof\Profile::withoutIds(...),
];

// Random letters sometimes read as words, so no rule that keeps words can catch them all.
$tries = 0;
$leaks = [];
for_each_seed(600, function () use ($places, &$tries, &$leaks) {
    $tries++;
    foreach (random_tokens() as $kind => $token) {
        $name = one_of('', 'reset/', 'reset_', 'mail.', 'key', 'sk_live_') . $token . one_of('', '/edit', '.done', '_seen');
        foreach ($places as $place => $scrub) {
            if (leaks($token, $kept = $scrub($name))) {
                $leaks["$kind in a $place"][] = "$name gives $kept";
            }
        }
    }
});
foreach ($leaks as $where => $examples) {
    $allowed = preg_match('/letters|base64|ULID|JWT/', $where) ? $tries / 100 : 0;
    echo count($examples) > $allowed ? "$where: " . implode("\n  ", $examples) . "\n" : '';
}

$names = [
    'wp_ajax_nopriv_heartbeat', 'xmlrpc_wp_insert_post_data', 'wp_kses_allowed_html', 'rss2_ns', 'wpcf7_before_send_mail',
    'pre_set_site_transient_update_plugins', 'woocommerce_rest_prepare_shop_order_object', 'load-edit.php', 'i18n_ready',
    'BeforePageDisplay', 'SkinTemplateNavigation::Universal', 'APIQueryAfterExecute', 'EditPage::showEditForm:initial',
    'ResourceLoaderGetConfigVars', 'HTMLFileCache::useFileCache', 'kernel.controller_arguments', 'USER_PASSWORD_CHANGED',
    'eloquent.retrieved: App\Models\OAuth2Client', 'App\Events\Http404', 'App\Listeners\Audit@handle', 'MySQL\IPv6',
    '@WebProfiler/Collector/time.html.twig', 'livewire::simple-bootstrap', 'users/{user}/posts', 'npm/vue@next',
    'wiki/Special:RecentChangesLinked', 'recentchangeslinked', 'internationalization', 'datenschutzerklaerung',
    'how-to-profile-a-slow-wordpress-site-in-production', 'polityka-prywatnosci', 'api/v2/oauth2/userinfo', 'größe',
    'wiki/' . rawurlencode('Заглавная_страница'), 'caf%C3%A9-cr%C3%A8me', 'read-this-blog-post', 'wpdb_ajax_json',
    'html5-video-codec', 'USER_ROLE_SYNC_DONE',
];
// PHP's own names stand for those that no one thought of.
$builtins = [...get_defined_functions()['internal'], ...get_declared_classes()];
foreach (['hook', 'template', 'subject', 'route'] as $place) {
    $changed = fn (array $names) => array_filter($names, fn ($name) => !str_ends_with($places[$place]($name), $name));
    $lost = $changed(preg_grep('/\d/', $builtins, PREG_GREP_INVERT));
    echo "$place: ", implode(', ', [...$changed($names), ...count($lost) > count($builtins) / 200 ? $lost : []]) ?: 'all stay', "\n";
}
?>
--EXPECT--
hook: all stay
template: all stay
subject: all stay
route: all stay
