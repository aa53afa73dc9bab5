--TEST--
A certificate must come from a trusted authority, and be for that host
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_if(!extension_loaded('openssl'), 'needs openssl'); ?>
--FILE--
<?php
require __DIR__ . '/stores.inc';

file_put_contents('openssl.cnf', "[req]\ndistinguished_name = name\n[name]\n");
$options = ['config' => 'openssl.cnf', 'digest_alg' => 'sha256', 'private_key_bits' => 2048];
$key = openssl_pkey_new($options + ['private_key_type' => OPENSSL_KEYTYPE_EC, 'curve_name' => 'prime256v1']);
openssl_pkey_export($key, $keyText, null, $options);
foreach (['localhost', 'example.org'] as $host) {
    $request = openssl_csr_new(['commonName' => $host], $key, $options);
    openssl_x509_export(openssl_csr_sign($request, null, $key, 1, $options), $certificate);
    file_put_contents("$host.pem", $certificate . $keyText);
}
foreach ([['localhost.pem', true], ['localhost.pem', false], ['example.org.pem', true]] as [$file, $isTrusted]) {
    $arguments = ['--to', 'xhgui', ...$isTrusted ? ['--ca-file', $file] : [], 'URL', shop()];
    echo preg_replace('/store: .*(verify failed|did not match).*;/', 'store: $1;', push(xhgui(...), $arguments, [], $file));
}
?>
--EXPECT--
Pushed 1 profile
Pushed 0 profiles, 1 failed
! xprof: shop.xprof: cannot reach the store: verify failed; check the URL's host, or name your own authority with --ca-file
(1)
Pushed 0 profiles, 1 failed
! xprof: shop.xprof: cannot reach the store: did not match; check the URL's host, or name your own authority with --ca-file
(1)
