--TEST--
The names of templates, hooks and events lose what looks like data, and are bounded in length and number
--FILE--
<?php
require __DIR__ . '/frames.inc';

function fire($name) { leaf(); }
function render($name) { leaf(); }

const RULES = 'hook fire $1, view render $1';

$names = [
    'update_post_123', 'order42.paid', '7', 'wpcf7_init', 'i18n_ready', 'App\Events\Http404', 'größe_geändert',
    'transient_feed_9f86d081884c7d65', 'reset_Zx81kQp0aLm3', 'job.550e8400-e29b-41d4-abcd-446655440000.done',
    'user_ada.l+x@example.org_seen', 'mention@all', 'order_12345678X', 'login.CORP\ada1234567', 'got?token=x',
    'paid_4111-1111-1111-1111', 'card.4111%201111%201111%201111', 'voucher.X7K2-9QW4-ZT8R', 'years-2024-2025-2026',
    "two\n\0lines", 'a==>b', 'errors/404.html.twig',
    __DIR__ . '/views/a.php', 's3://key:password@bucket/a.php?token=x',
];
ini_set('xprof.root', __DIR__);
foreach ($names as $name) {
    $frames = array_keys(named_frames(profile_with(RULES, fn () => fire(str_contains($name, '/') ? '' : $name) ?? render($name))));
    echo implode(' | ', $frames), "\n";
}

$profile = profile_with(RULES, function () {
    fire(str_repeat('é_', 100000));
    for ($i = 0; $i < 1010; $i++) {
        fire('hook_' . strtr("$i", '0123456789', 'ghijklmnop'));
        fire("post_$i");
    }
    render('still.named');
});
$frames = named_frames($profile);
var_dump(count($frames), $frames['hook::{other hooks}'], $frames['hook::post_?'], $frames['view::still.named']);
$long = array_key_last(array_filter($frames, fn ($name) => strlen($name) > 100, ARRAY_FILTER_USE_KEY));
var_dump(strlen($long) <= 4096 + strlen('hook::'), preg_match('/^hook::[é_]+\.\.\.$/u', $long));
echo implode("\n", $profile->meta()['notes']), "\n";
?>
--EXPECT--
hook::update_post_? | view::update_post_123
hook::order?.paid | view::order42.paid
hook::? | view::7
hook::wpcf7_init | view::wpcf7_init
hook::i18n_ready | view::i18n_ready
hook::App\Events\Http404 | view::App\Events\Http404
hook::größe_geändert | view::größe_geändert
hook::transient_feed_? | view::transient_feed_?
hook::reset_? | view::reset_?
hook::job.?.done | view::job.?.done
hook::?_seen | view::?_seen
hook::mention@all | view::mention@all
hook::order_? | view::order_?
hook::login.CORP\? | view::login.CORP\?
hook::got | view::got
hook::paid_? | view::paid_?
hook::card.? | view::card.?
hook::voucher.? | view::voucher.?
hook::years-?-?-? | view::years-2024-2025-2026
hook::two  lines | view::two  lines
hook::a==%3Eb | view::a==%3Eb
view::errors/404.html.twig
view::views/a.php
view::s3://bucket/a.php
int(1002)
int(12)
int(1010)
int(1)
bool(true)
int(1)
{other hooks} stands for those that came after the first 1000 distinct ones.
Names of templates, hooks and events were cut at 4096 bytes, so those that start alike count as one.
