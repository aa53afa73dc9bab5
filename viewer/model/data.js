// The shape of the page's data, as cli/Report/PageData.php writes it. A function is its position in `names`.

/**
 * Figures by Xprof\Profile's keys, one array for each. `was` is the other profile of a comparison.
 *
 * @typedef {{ now: Record<string, number[]>, was: Record<string, number[]> | null }} ColumnsData
 */

/** @typedef {{ at_us: number[], node: number[], wt: number[] }} SamplesData */

/**
 * @typedef {object} Meta as Xprof\Profile::meta(), with maps as lists of pairs
 * @property {string | null} subject
 * @property {number | null} started_at
 * @property {string | null} host
 * @property {string | null} php_version
 * @property {boolean} sampled
 * @property {'exact' | 'shortened' | 'estimated'} stacks
 * @property {number} runs
 * @property {[string, string][]} labels
 * @property {[string, number][]} objects
 * @property {Record<'runs' | 'wt' | 'max_wt' | 'roots' | 'collected' | 'weak_references' | 'weak_map_entries', number>
 *     | null} gc
 */

/** @typedef {{ fn: number, caller: number | null, cost: number }} Blame */
/** @typedef {{ fn: number, caller: number | null, ct: number, wt: number }} Statement */

/**
 * @typedef {object} Findings what cli/Analysis makes of the profile
 * @property {Blame[]} waiting
 * @property {boolean} isWaitingNotable
 * @property {boolean} wasMachineBusy
 * @property {Statement[]} statements
 * @property {(Statement & { loop: number })[]} repeats
 * @property {Record<string, Blame[] | undefined>} holders by metric
 * @property {boolean} isExhausted
 * @property {{ share: number, isCostly: boolean, isWasteful: boolean, trigger: number | null } | null} collector
 */

/**
 * @typedef {object} ReportData
 * @property {Meta} meta
 * @property {Meta | null} baseMeta
 * @property {string[]} metrics
 * @property {string[]} notes
 * @property {string[]} names
 * @property {string[]} files the first is empty
 * @property {ColumnsData & { file: number[], line: number[] }} functions
 * @property {ColumnsData & Record<'caller' | 'callee' | 'callerIsInner' | 'calleeIsInner', number[]>} edges an end
 *     is inner where its function was running already
 * @property {ColumnsData & { parent: number[], fn: number[] }} nodes
 * @property {SamplesData} samples
 * @property {Findings} findings
 * @property {Record<string, { svg?: string, problem?: string }>} graphs by metric
 * @property {string | null} graphUrl where `xprof serve` draws other graphs
 */

export {};
