<?php

// An export that dies at memory_limit. PHP's error names the allocation that came last; find the ones to blame:
//
//     xprof run --flags heap examples/out-of-memory.php

declare(strict_types=1);

namespace Export;

ini_set('memory_limit', '32M');

final class AuditLog
{
    /** @var list<string> */
    private array $entries = [];

    /** @param array<string, int|string> $order */
    public function record(string $action, array $order): void
    {
        $this->entries[] = $action . ' ' . json_encode($order, JSON_PRETTY_PRINT);
    }

    public function count(): int
    {
        return count($this->entries);
    }
}

/** @return \Generator<array<string, int|string>> */
function readOrders(int $count): \Generator
{
    for ($id = 1; $id <= $count; $id++) {
        yield ['id' => $id, 'cents' => $id * 37 % 10000, 'note' => str_repeat('Leave it at the door. ', 30)];
    }
}

/** @param list<string> $lines */
function writeBatch(array $lines): int
{
    return strlen(base64_encode(implode("\n", $lines)));
}

function export(AuditLog $log): int
{
    $bytes = 0;
    $lines = [];
    foreach (readOrders(100_000) as $order) {
        $log->record('exported', $order);
        $lines[] = implode(',', $order);
        if (count($lines) === 2000) {
            $bytes += writeBatch($lines);
            $lines = [];
        }
    }
    return $bytes + writeBatch($lines);
}

$log = new AuditLog();
$bytes = export($log);
echo "Exported {$log->count()} orders in $bytes bytes.\n";
