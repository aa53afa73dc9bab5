<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

/** Takes columns out of the pprof file that the extension wrote. Needs zlib. */
final class PprofColumns
{
    // The field numbers of profile.proto.
    private const SAMPLE_TYPE = 1;
    private const SAMPLE = 2;
    private const STRING = 6;
    private const PERIOD_TYPE = 11;
    private const PERIOD = 12;
    private const DEFAULT_SAMPLE_TYPE = 14;
    private const TYPE_NAME = 1;
    private const TYPE_UNIT = 2;
    private const SAMPLE_VALUES = 2;

    /** @var array<int, list<int|string>> */
    private readonly array $fields;

    public function __construct(string $pprof)
    {
        $this->fields = Protobuf::decode((string) gzdecode($pprof));
    }

    /**
     * @param list<string> $names such as `wall` or `alloc_space`
     * @return ?string a pprof file of those among them that the profile has; null if there are none
     */
    public function only(array $names, string $periodType, string $periodUnit): ?string
    {
        $fields = $this->fields;
        $types = array_filter($fields[self::SAMPLE_TYPE], static fn (int|string $type) => in_array(
            $fields[self::STRING][(int) Protobuf::decode("$type")[self::TYPE_NAME][0]],
            $names,
            true,
        ));
        if ($types === []) {
            return null;
        }
        $fields[self::SAMPLE_TYPE] = array_values($types);
        $fields[self::SAMPLE] = [];
        foreach ($this->fields[self::SAMPLE] ?? [] as $bytes) {
            $sample = Protobuf::decode("$bytes");
            $values = array_intersect_key(Protobuf::unpack("{$sample[self::SAMPLE_VALUES][0]}"), $types);
            if (array_filter($values) !== []) {
                $sample[self::SAMPLE_VALUES] = [Protobuf::pack($values)];
                $fields[self::SAMPLE][] = Protobuf::encode($sample);
            }
        }

        $end = array_push($fields[self::STRING], $periodType, $periodUnit);
        $fields[self::PERIOD_TYPE] = [Protobuf::encode([self::TYPE_NAME => [$end - 2], self::TYPE_UNIT => [$end - 1]])];
        unset($fields[self::PERIOD], $fields[self::DEFAULT_SAMPLE_TYPE]);
        return (string) gzencode(Protobuf::encode($fields));
    }
}
