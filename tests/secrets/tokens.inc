<?php

require __DIR__ . '/random.inc';

function drawn_from(string $alphabet, int $length): string
{
    return implode(array_map(fn () => $alphabet[mt_rand(0, strlen($alphabet) - 1)], range(1, $length)));
}

/** @return array<string, string> a random secret of each kind */
function random_tokens(): array
{
    [$small, $digits, $length] = [implode(range('a', 'z')), '0123456789', mt_rand(16, 64)];
    $letters = $small . strtoupper($small);
    $bytes = fn (int $count) => drawn_from(implode(array_map(chr(...), range(0, 255))), $count);
    $for_url = fn (string $bytes) => rtrim(strtr(base64_encode($bytes), '+/', '-_'), '=');
    $base64 = base64_encode($bytes(intdiv(3 * $length, 4)));
    $address = one_of('lovelace', 'grace.hopper', 'alan_turing', 'edsger+shop', "o'sullivan", 'jürgen-1984')
        . '@' . one_of('example.org', 'mail.example.co.uk', '163.example');
    $in_groups = fn (string $alphabet) => implode(one_of('-', '_'), str_split(drawn_from($alphabet, 20), one_of(4, 5)));
    return [
        'letters and digits' => drawn_from($letters . $digits, $length),
        'letters' => drawn_from($letters, $length),
        'small letters and digits' => drawn_from($small . $digits, $length),
        'small letters' => drawn_from($small, $length),
        'base64' => $base64,
        'escaped base64' => rawurlencode($base64),
        'base64url' => drawn_from("$letters$digits-_", $length),
        'hex' => drawn_from($digits . one_of('abcdef', 'ABCDEF'), $length),
        'UUID' => vsprintf('%s%s-%s-%s-%s-%s%s%s', str_split(bin2hex($bytes(16)), 4)),
        'UUID with underscores' => vsprintf('%s%s_%s_%s_%s_%s%s%s', str_split(bin2hex($bytes(16)), 4)),
        'groups of letters and digits' => $in_groups(one_of($small, strtoupper($small)) . $digits),
        'groups of hex' => $in_groups("abcdef$digits"),
        'ULID' => '01' . drawn_from('0123456789ABCDEFGHJKMNPQRSTVWXYZ', 24),
        'JWT' => implode('.', array_map($for_url, ['{"alg":"HS256"}', '{"sub":"' . mt_rand() . '"}', $bytes(32)])),
        'address' => $address,
        'escaped address' => rawurlencode(one_of($address, rawurlencode($address))),
    ];
}

/** Whether eight characters in a row of the secret are in the text. */
function leaks(string $secret, string $text): bool
{
    for ($start = 0; $start + 8 <= strlen($secret); $start++) {
        if (str_contains($text, substr($secret, $start, 8))) {
            return true;
        }
    }
    return false;
}
