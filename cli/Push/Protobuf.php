<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

/** As much of the wire format as a pprof file uses: numbers that are not negative, and byte strings. */
final class Protobuf
{
    private const BYTES = 2;

    /** @return array<int, list<int|string>> each field's values by its number */
    public static function decode(string $message): array
    {
        $fields = [];
        for ($at = 0; $at < strlen($message);) {
            $tag = self::readNumber($message, $at);
            $number = self::readNumber($message, $at);
            $isBytes = ($tag & 7) === self::BYTES;
            $fields[$tag >> 3][] = $isBytes ? substr($message, $at, $number) : $number;
            $at += $isBytes ? $number : 0;
        }
        return $fields;
    }

    /** @param array<int, list<int|string>> $fields */
    public static function encode(array $fields): string
    {
        $message = '';
        foreach ($fields as $field => $values) {
            foreach ($values as $value) {
                $message .= is_int($value)
                    ? self::pack([$field << 3, $value])
                    : self::pack([$field << 3 | self::BYTES, strlen($value)]) . $value;
            }
        }
        return $message;
    }

    /** @return list<int> */
    public static function unpack(string $packed): array
    {
        $numbers = [];
        for ($at = 0; $at < strlen($packed);) {
            $numbers[] = self::readNumber($packed, $at);
        }
        return $numbers;
    }

    /** @param array<int> $numbers */
    public static function pack(array $numbers): string
    {
        $packed = '';
        foreach ($numbers as $number) {
            for (; $number > 0x7F; $number >>= 7) {
                $packed .= chr($number & 0x7F | 0x80);
            }
            $packed .= chr($number & 0x7F);
        }
        return $packed;
    }

    private static function readNumber(string $bytes, int &$at): int
    {
        $number = $shift = 0;
        do {
            $byte = ord($bytes[$at++]);
            $number |= ($byte & 0x7F) << $shift;
            $shift += 7;
        } while ($byte > 0x7F);
        return $number;
    }
}
