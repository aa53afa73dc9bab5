<?php

/** The sum of each of a pprof file's columns, by `type:unit:period type:period unit`. */
function totals(string $pprof): array
{
    $profile = protobuf_fields(gzdecode($pprof));
    $name = fn (string $type) => implode(':', array_map(fn ($index) => $profile[6][$index[0]], protobuf_fields($type)));
    $names = array_map(fn ($type) => $name($type) . ':' . $name($profile[11][0]), $profile[1]);
    $totals = array_fill_keys($names, 0);
    foreach ($profile[2] as $sample) {
        foreach (array_combine($names, packed_numbers(protobuf_fields($sample)[2][0])) as $column => $value) {
            $totals[$column] += $value;
        }
    }
    return $totals;
}

/** The values of each field by its number; pprof has only varints and byte strings. */
function protobuf_fields(string $bytes): array
{
    $at = 0;
    $varint = function () use ($bytes, &$at): int {
        for ($value = $shift = 0, $byte = 128; $byte >= 128; $shift += 7) {
            $value |= (($byte = ord($bytes[$at++])) & 127) << $shift;
        }
        return $value;
    };
    for ($fields = []; $at < strlen($bytes);) {
        [$tag, $value] = [$varint(), $varint()];
        $fields[$tag >> 3][] = ($tag & 7) === 2 ? substr($bytes, ($at += $value) - $value, $value) : $value;
    }
    return $fields;
}

function packed_numbers(string $bytes): array
{
    // A tag before each number makes them a message.
    return protobuf_fields(preg_replace('/[\x80-\xff]*[\x00-\x7f]/', "\x08$0", $bytes))[1];
}
