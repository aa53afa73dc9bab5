--TEST--
A secret takes its whole segment of a path with it, and its neighbours stay
--FILE--
<?php
$paths = [
    '/reset/Zx81kQp0-aLm3_Tq9w/edit', '/api/v2/jwt/Zx81kQp0aLm3Tq9w/42', '/oauth2/Zx81kQp0aLm3Tq9w/edit/9f86d081884c7d65',
    '/invite/team-9f86d081884c7d65.json', '/u/ada_lovelace%2540example.org/posts', '/pay/4111111111111111',
    '/get/Zx81kQp0/aLm3+Tq9w==', '/api/v1.1/photo-1920x1080.jpg', '/npm/vue@3.4.1/sha256', '', '%', '@', '%4',
];
foreach ($paths as $path) {
    echo Xprof\Profile::withoutIds($path, keepsNumbers: true), ' | ', Xprof\Profile::withoutIds($path), "|\n";
}
?>
--EXPECT--
/reset/?/edit | /reset/?/edit|
/api/v2/jwt/?/42 | /api/v2/jwt/?/?|
/oauth2/?/edit/? | /oauth2/?/edit/?|
/invite/? | /invite/?|
/u/?/posts | /u/?/posts|
/pay/? | /pay/?|
/get/?/? | /get/?/?|
/api/v1.1/photo-1920x1080.jpg | /api/v1.1/photo-1920x1080.jpg|
/npm/vue@3.4.1/sha256 | /npm/vue@?.?.?/sha256|
 | |
% | %|
@ | @|
%4 | %?|
