<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Failure;
use Xprof\Cli\LeftOut;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Progress;
use Xprof\Cli\Text\Format;
use Xprof\Profile;

/** Sends files one by one, while servers add to their directory and prune it, and perhaps another push drains it. */
final class Spool
{
    /** One profile can break a store that takes the next; this many in a row suggest that it takes none. */
    private const FAULTS_OF_A_BROKEN_STORE = 3;

    private int $pushed = 0;
    private int $failed = 0;
    private int $status = 0;
    /** @var array<string, int> the number of profiles by what is to be said of them */
    private array $notes = [];
    private readonly SetAside $setAside;

    /**
     * @param string $destination as for Journal
     * @param array<string, Ledger> $ledgers by file
     */
    public function __construct(
        private readonly Uploader $uploader,
        private readonly string $destination,
        private readonly bool $removes,
        private readonly Output $err,
        private readonly array $ledgers,
    ) {
        $this->setAside = new SetAside();
    }

    /**
     * @param list<string> $files
     * @return int the exit status
     */
    public function drain(array $files, Output $out): int
    {
        array_map(Journal::sweep(...), array_unique(array_map(dirname(...), $files)));
        $progress = new Progress($this->err, 'Pushing profiles', count($files));
        $untried = $this->pushAll($files, $progress);
        $progress->clear();
        $byDirectory = array_combine(array_map(dirname(...), array_keys($this->ledgers)), $this->ledgers);
        foreach ($this->removes ? $byDirectory : [] as $ledger) {
            $ledger->save();
        }
        foreach ($this->notes as $note => $count) {
            $this->err->note(Format::counted($count, 'profile') . ": $note");
        }
        $out->line(
            ($this->removes ? 'Pushed and removed ' : 'Pushed ') . Format::counted($this->pushed, 'profile')
            . ($this->failed > 0 ? ", $this->failed failed" : '')
            . ($untried > 0 ? ", $untried not tried" : ''),
        );
        return $this->status;
    }

    /**
     * @param list<string> $files
     * @return int how many were not tried
     */
    private function pushAll(array $files, Progress $progress): int
    {
        $suspects = [];
        $faultsInARow = 0;
        $isReversed = false;
        while ($faultsInARow < self::FAULTS_OF_A_BROKEN_STORE && ($file = array_shift($files)) !== null) {
            $pushedBefore = $this->pushed;
            $failure = $this->push($file);
            $blame = $failure instanceof Refusal ? $failure->blame : null;
            $progress->advance();
            if ($blame === Blame::StoreOrProfile) {
                $suspects[] = [$file, $failure, $this->pushed];
            } elseif ($failure !== null) {
                $progress->clear();
                $this->report($file, $failure);
            }
            $faultsInARow = match (true) {
                $this->pushed > $pushedBefore => 0,
                $blame === Blame::Setup => self::FAULTS_OF_A_BROKEN_STORE,
                $blame === null || $blame === Blame::Profile => $faultsInARow,
                default => $faultsInARow + 1,
            };
            $mayBeProfile = $blame === Blame::StoreOrProfile || $blame === Blame::Unknown;
            // Profiles that always fail end up as the oldest, so try the newest to see whether the store works.
            if ($faultsInARow === self::FAULTS_OF_A_BROKEN_STORE && $mayBeProfile && !$isReversed) {
                [$files, $faultsInARow, $isReversed] = [array_reverse($files), 0, true];
            }
        }
        $progress->clear();
        $this->settle($suspects, isStoreUp: $faultsInARow < self::FAULTS_OF_A_BROKEN_STORE);
        return count($files);
    }

    /**
     * A profile is to blame for an unclear refusal if it gets one again after the store has accepted another.
     *
     * @param list<array{string, Failure, int}> $suspects each file, its failure, and how many had been pushed before it
     */
    private function settle(array $suspects, bool $isStoreUp): void
    {
        $pushed = $this->pushed;
        foreach ($suspects as [$file, $failure, $pushedBefore]) {
            $failure = $isStoreUp && $pushed > $pushedBefore ? $this->push($file, isSuspect: true) : $failure;
            if ($failure !== null) {
                $this->report($file, $failure);
            }
        }
    }

    private function report(string $file, Failure $failure): void
    {
        $this->err->error(($failure instanceof Refusal ? "$file: " : '') . $failure->getMessage());
        $this->failed++;
        $this->status = max($this->status, $failure->status);
    }

    private function push(string $file, bool $isSuspect = false): ?Failure
    {
        $lock = $this->removes ? @fopen($file, 'r') : false;
        if ($lock !== false && !flock($lock, LOCK_EX | LOCK_NB, $wouldBlock) && $wouldBlock === 1) {
            return null;
        }
        clearstatcache();
        $journal = new Journal($file, $this->destination);
        try {
            $profile = (new LeftOut(named: null))->read($file, Profile::load(...));
            if ($profile === null) {
                return null;
            }
            if (!isset($profile->metrics()['wt'])) {
                return new Failure("$file has only samples of an unknown length, and a store needs times");
            }
            if (isset($this->ledgers[$file])) {
                $profile->setWeight($this->ledgers[$file]->weightOf($file));
            }
            foreach ($this->uploader->upload($profile, $journal) as $note) {
                $this->notes[$note] = ($this->notes[$note] ?? 0) + 1;
            }
        } catch (Refusal $refusal) {
            return $this->afterRefusal($file, $refusal, $journal, $isSuspect);
        } catch (\Xprof\Exception $error) {
            return new Failure($error->getMessage());
        }
        if ($this->removes && !@unlink($file) && file_exists($file)) {
            return Failure::ofLastError("the store has $file, but it cannot be removed and would be pushed again");
        }
        $journal->remove();
        ($this->ledgers[$file] ?? null)?->markPushed($file);
        $this->pushed++;
        return null;
    }

    private function afterRefusal(string $file, Refusal $refusal, Journal $journal, bool $isSuspect): Refusal
    {
        $isFinal = $refusal->blame === Blame::Profile || ($isSuspect && $refusal->blame === Blame::StoreOrProfile);
        $message = $refusal->getMessage();
        if ($journal->isLost()) {
            $message .= '; what the store has of it would count twice, as nothing can be written beside the file';
        }
        if ($isFinal && $this->removes) {
            $message .= "; {$this->setAside->move($file, $journal)}";
        }
        return new Refusal($message, $refusal->blame);
    }
}
