<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Terminal\Text;
use Xprof\Profile;

/** Gets one profile into the store, trying again where that can help. */
final class Uploader
{
    private const FIRST_PAUSE_S = 0.5;
    private const LONGEST_PAUSE_S = 30;
    private const LONGEST_QUOTE = 200;
    /** One profile can break a store that takes the next; this many in a row mean that it takes none. */
    private const FAULTS_OF_A_BROKEN_STORE = 3;

    private int $faultsInARow = 0;

    public function __construct(
        private readonly Store $store,
        private readonly Http $http,
        private readonly int $retries,
        private readonly ?Token $token,
    ) {
    }

    /** @throws Refusal */
    public function upload(Profile $profile): void
    {
        foreach ($this->store->requests($profile) as $request) {
            $this->send($request);
        }
        $this->faultsInARow = 0;
    }

    private function send(Request $request): void
    {
        for ($attempt = 1;; $attempt++) {
            $answer = $this->http->post($request);
            if ($answer instanceof Response && $this->store->accepted($answer)) {
                return;
            }
            $canPass = is_string($answer) ? stripos($answer, 'certificate') === false : $answer->isTemporary();
            if (!$canPass || $attempt > $this->retries) {
                throw $this->refusal($answer, $attempt);
            }
            $asked = is_string($answer) ? '' : $answer->headers['retry-after'] ?? '';
            $pause = is_numeric($asked) ? max(0, (float) $asked) : self::FIRST_PAUSE_S * 2 ** ($attempt - 1);
            usleep((int) (min(self::LONGEST_PAUSE_S, $pause) * 1e6));
        }
    }

    private function refusal(Response|string $answer, int $attempts): Refusal
    {
        $tries = $attempts > 1 ? " ($attempts attempts)" : '';
        if (is_string($answer)) {
            $remedy = stripos($answer, 'certificate') === false
                ? 'check the URL, and that the store is up'
                : "check the URL's host, or name your own authority with --ca-file";
            return new Refusal("cannot reach the store$tries: {$this->quote($answer)}; $remedy", true);
        }
        $remedy = match (true) {
            in_array($answer->status, [401, 403], true) => 'check ' . Token::VARIABLE,
            intdiv($answer->status, 100) === 3 => 'redirects are not followed, so give the final URL',
            in_array($answer->status, [404, 405], true) => 'check the URL and --to',
            $answer->status < 300 => 'that is not how it accepts a profile, so check the URL and --to',
            default => null,
        };
        $message = $answer->json()['message'] ?? strip_tags($answer->body);
        $said = $this->quote($answer->headers['location'] ?? (is_string($message) ? $message : ''));
        $isBroken = $answer->isTemporary() && ++$this->faultsInARow >= self::FAULTS_OF_A_BROKEN_STORE;
        return new Refusal(
            "the store answered $answer->status$tries" . ($said === '' ? '' : ": $said") . ($remedy ? "; $remedy" : ''),
            $remedy !== null || $isBroken,
        );
    }

    private function quote(string $text): string
    {
        $text = trim((string) preg_replace('/[ \t\r\n]+/', ' ', $this->token?->hideIn($text) ?? $text));
        return Text::shorten(Text::clean($text), self::LONGEST_QUOTE);
    }
}
