<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Text\Text;
use Xprof\Profile;

/** Pyroscope's /ingest. It files an upload under one name, so wall time, CPU time and memory go up separately. */
final class Pyroscope extends Store
{
    private const UPLOADS = [['wt'], ['cpu'], ['alloc', 'alloc_ct', 'live', 'live_ct']];
    private const OUTAGE = '/unavailable|deadline|resource_?exhausted|canceled|\bring\b|live replicas/i';
    private const BAD_PROFILE = '/invalid_?argument|\bpars(e|ing)\b|^malformed/i';

    // Its default limits.
    private const MAX_SAMPLES = 16000;
    /** Half of the 2 MB that it takes in one burst, so that a part need not wait for the whole allowance. */
    private const MAX_BYTES = 1 << 20;
    private const MAX_DEPTH = 1000;
    /** Of 30, since it adds some of its own. */
    private const MAX_LABELS = 20;
    private const MAX_KEY_BYTES = 1024;
    private const MAX_VALUE_BYTES = 2048;
    /** It takes profiles from an hour ago to ten minutes ahead. These allow for a clock that is five minutes off. */
    private const SAFE_AGE_S = 55 * 60;
    private const SAFE_ADVANCE_S = 5 * 60;

    public function __construct(
        private readonly ?Token $token,
        private readonly string $application,
        private readonly ?string $tenant,
        private readonly CardinalityLimit $cardinality,
    ) {
    }

    public function requests(Profile $profile): array
    {
        return $this->parts($profile, ...self::period($profile));
    }

    /** It answers 422 to every failed upload, in an outage too, so only the message tells them apart. */
    public function blame(Response $response): Blame
    {
        // It may quote the profile's labels.
        $message = (string) preg_replace('/\{\w+=[^{}]*}/', '', $response->body);
        return match (true) {
            $response->status === 500 => Blame::Outage,
            $response->status !== 422 => parent::blame($response),
            preg_match(self::OUTAGE, $message) === 1 => Blame::Outage,
            preg_match(self::BAD_PROFILE, $message) === 1 => Blame::Profile,
            default => Blame::Unknown,
        };
    }

    /** The true date is tried first, since a server may have been set to take older profiles. */
    public function secondChoice(Profile $profile, Response $response): ?array
    {
        $now = microtime(true);
        $age = $now - self::period($profile)[0];
        $isUntimely = $age > self::SAFE_AGE_S || $age < -self::SAFE_ADVANCE_S
            || str_contains($response->body, 'ingestion window');
        $isRejected = in_array($response->status, [400, 422], true) && $this->blame($response) !== Blame::Outage;
        return $isUntimely && $isRejected ? $this->parts($profile, $now, $now, isRedated: true) : null;
    }

    /** @return array{float, float} the start and the end of one run, in Unix time */
    private static function period(Profile $profile): array
    {
        $meta = $profile->meta();
        $seconds = ($profile->edges()[Figures::MAIN]['wt'] ?? 0) / 1e6 / $meta['runs'];
        $from = $meta['started_at'] ?? microtime(true) - $seconds;
        return [$from, $from + $seconds];
    }

    /** @return list<Request> */
    private function parts(Profile $profile, float $from, float $until, bool $isRedated = false): array
    {
        $meta = $profile->meta();
        [$bounded, $remarks] = $this->cardinality->labelsOf(new Run('', $meta));
        // The route is first, so that it is never among the labels beyond the limit.
        $labels = self::labels(array_intersect_key($bounded, [Run::ROUTE => true]) + $bounded);
        $scale = max(1, $meta['weight'] / $meta['runs']);
        $own = self::labels(array_filter(['hostname' => $meta['host'], 'redated' => $isRedated ? 'true' : null]));
        $notes = array_keys(array_filter([
            'the true date was refused; sent with the time of the upload and the label redated=true.' => $isRedated,
            'only the first ' . self::MAX_LABELS . ' labels were sent.' => count($labels) > self::MAX_LABELS,
            'merged from runs of different weights, so all its stacks were scaled by the mean weight.'
                => isset($meta['mixed_weights']),
            ...array_fill_keys($remarks, true),
        ]));
        $query = [
            'name' => $this->application . '{' . implode(',', array_slice($labels, 0, self::MAX_LABELS) + $own) . '}',
            'from' => (int) $from,
            'until' => (int) $until + 1,
            'format' => 'pprof',
            'spyName' => 'xprof',
        ];
        $headers = ['Content-Type' => 'application/octet-stream'] + ($this->token?->header() ?? [])
            + ($this->tenant === null ? [] : ['X-Scope-OrgID' => $this->tenant]);

        $requests = [];
        foreach (self::UPLOADS as $metrics) {
            $parts = $profile->pprofParts($metrics, $from, self::MAX_SAMPLES, self::MAX_BYTES, self::MAX_DEPTH, $scale);
            foreach ($parts as $part) {
                $requests[] = new Request('/ingest', $query, $headers, $part, isAddedUp: true, notes: $notes);
            }
        }
        return $requests;
    }

    /**
     * For `app{key=value,…}`, a form that has no escapes. Keys that start with `__` are Pyroscope's own.
     *
     * @param array<string> $labels
     * @return array<string, string> `key=value` by key
     */
    private static function labels(array $labels): array
    {
        $pairs = [];
        foreach ($labels as $key => $value) {
            $key = ltrim((string) preg_replace('/[^A-Za-z0-9]/', '_', "$key"), '_');
            $key = preg_match('/^[A-Za-z]/', $key) === 1 && $key !== 'service_name' ? $key : "label_$key";
            $key = substr($key, 0, self::MAX_KEY_BYTES);
            $pairs[$key] ??= "$key=" . self::cut(strtr(Text::clean($value), '{}=,"', '()___'));
        }
        return $pairs;
    }

    /** To the longest value, and not within a character. */
    private static function cut(string $text): string
    {
        $length = self::MAX_VALUE_BYTES;
        while (isset($text[$length]) && (ord($text[$length]) & 0xC0) === 0x80) {
            $length--;
        }
        return substr($text, 0, $length);
    }
}
