<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Text\Format;
use Xprof\Cli\Text\Text;
use Xprof\Profile;

/** Gets one profile into the store, trying again where that can help. */
final class Uploader
{
    private const FIRST_PAUSE_S = 0.5;
    private const LONGEST_PAUSE_S = 30;
    private const LONGEST_QUOTE = 200;

    public function __construct(
        private readonly Store $store,
        private readonly Http $http,
        private readonly int $retries,
        private readonly ?Token $token,
    ) {
    }

    /**
     * Sends the parts that the journal does not have.
     *
     * @return list<string> how what the store has differs from the profile
     * @throws Refusal
     */
    public function upload(Profile $profile, Journal $journal): array
    {
        $requests = $this->store->requests($profile);
        $secondChoice = null;
        $notes = [];
        for ($part = $journal->sent(); $part < count($requests); $part++) {
            $request = ($secondChoice ?? $requests)[$part];
            [$answer, $attempts] = $this->send($request, $profile, $journal);
            if ($secondChoice === null && $answer instanceof Response && !$this->store->accepted($answer)) {
                $secondChoice = $this->store->secondChoice($profile, $answer);
                if ($secondChoice !== null) {
                    [$answer, $attempts] = $this->send($request = $secondChoice[$part], $profile, $journal);
                }
            }
            if ($answer instanceof NoResponse || !$this->store->accepted($answer)) {
                throw $this->refusal($answer, $attempts, $profile);
            }
            $notes = array_unique([...$notes, ...$request->notes]);
        }
        if ($journal->unconfirmed() > 0) {
            $parts = Format::counted(count($requests), 'part');
            throw new Refusal(
                "the store did not confirm {$journal->unconfirmed()} of its $parts, which could count twice if resent",
                Blame::Profile,
            );
        }
        return array_values($notes);
    }

    /** @return array{Response|NoResponse, int} the last answer, and the number of attempts */
    private function send(Request $request, Profile $profile, Journal $journal): array
    {
        for ($attempt = 1;; $attempt++) {
            $answer = $this->post($request, $journal);
            $canPass = $answer instanceof NoResponse
                ? !$answer->isAboutCertificate() && !($request->isAddedUp && $answer->mayHaveArrived)
                : $this->isTemporary($answer, $profile);
            if (!$canPass || $attempt > $this->retries) {
                return [$answer, $attempt];
            }
            $asked = $answer instanceof Response ? $answer->headers['retry-after'] ?? '' : '';
            $pause = is_numeric($asked) ? max(0, (float) $asked) : self::FIRST_PAUSE_S * 2 ** ($attempt - 1);
            usleep((int) (min(self::LONGEST_PAUSE_S, $pause) * 1e6));
        }
    }

    /** Whether the same request may succeed a little later. */
    private function isTemporary(Response $answer, Profile $profile): bool
    {
        return $this->store->blame($answer) === Blame::Outage
            || ($answer->status === 500 && $this->store->brokenLimit($profile, $answer) === null);
    }

    private function post(Request $request, Journal $journal): Response|NoResponse
    {
        if (!$request->isAddedUp) {
            return $this->http->post($request);
        }
        $journal->sending();
        $answer = $this->http->post($request);
        if ($answer instanceof Response && $this->store->accepted($answer)) {
            $journal->accepted();
        } elseif ($answer instanceof Response || !$answer->mayHaveArrived) {
            $journal->notTaken();
        }
        return $answer;
    }

    private function refusal(Response|NoResponse $answer, int $attempts, Profile $profile): Refusal
    {
        $tries = $attempts > 1 ? " ($attempts attempts)" : '';
        if ($answer instanceof NoResponse) {
            $remedy = $answer->isAboutCertificate()
                ? "check the URL's host, or name your own authority with --ca-file"
                : 'check the URL, and that the store is up';
            return new Refusal("cannot reach the store$tries: {$this->quote($answer->reason)}; $remedy", Blame::Setup);
        }
        $remedy = match (true) {
            in_array($answer->status, [401, 403], true) => 'check ' . Token::VARIABLE,
            intdiv($answer->status, 100) === 3 => 'redirects are not followed, so give the final URL',
            in_array($answer->status, [404, 405], true) => 'check the URL and --to',
            $answer->status < 300 => 'that is not how it accepts a profile, so check the URL and --to',
            default => null,
        };
        $limit = $this->store->brokenLimit($profile, $answer);
        $blame = match (true) {
            $remedy !== null => Blame::Setup,
            $limit !== null => Blame::Profile,
            default => $this->store->blame($answer),
        };
        $message = $answer->json()['message'] ?? strip_tags($answer->body);
        $said = $this->quote($answer->headers['location'] ?? (is_string($message) ? $message : ''));
        $advice = $remedy ?? $limit;
        return new Refusal(
            "the store answered $answer->status$tries" . ($said === '' ? '' : ": $said") . ($advice ? "; $advice" : ''),
            $blame,
        );
    }

    private function quote(string $text): string
    {
        $text = trim((string) preg_replace('/[ \t\r\n]+/', ' ', $this->token?->hideIn($text) ?? $text));
        return Text::shorten(Text::clean($text), self::LONGEST_QUOTE);
    }
}
