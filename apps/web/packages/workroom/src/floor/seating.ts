const DESKS_PER_PLOT: number = 6;
const SMALLEST = 2;

/** A square of the floor that one project has to itself. A large project has several. */
export interface Plot {
  column: number;
  row: number;
  project: string;
  /** Tells the projects' rugs apart. */
  shade: number;
  /** Session ids, with a gap where one has left. */
  desks: (string | undefined)[];
}

/**
 * Who has which desk. A desk is kept until its session leaves, and the floor grows and shrinks only at its two open
 * edges, so that nobody's desk ever moves. The plot in the front corner is the person's own.
 */
export class Seating {
  columns: number = SMALLEST;
  rows: number = SMALLEST;
  plots: Plot[] = [];

  /** `sessions` maps each id to its project, in order of arrival. Returns whether anything changed. */
  update(sessions: ReadonlyMap<string, string>): boolean {
    const seated = new Set(this.plots.flatMap(({ desks }) => desks.filter((id) => id !== undefined)));
    const arrivals = [...sessions].filter(([id]) => !seated.has(id));
    if (arrivals.length === 0 && seated.size === sessions.size) return false;

    for (const plot of this.plots) plot.desks = plot.desks.map((id) => (id && sessions.has(id) ? id : undefined));
    this.plots = this.plots.filter(({ desks }) => desks.some(Boolean));
    // Those who come together are seated a project at a time, which keeps each project's rugs side by side.
    const projects = arrivals.map(([, project]) => project);
    arrivals.sort(([, a], [, b]) => projects.indexOf(a) - projects.indexOf(b));
    while (this.columns * this.rows <= this.#plotsNeededFor(sessions)) this.#grow();
    for (const [id, project] of arrivals) {
      const plot =
        this.plots.find((one) => one.project === project && one.desks.includes(undefined)) ?? this.#open(project);
      plot.desks[plot.desks.indexOf(undefined)] = id;
    }
    while (this.#shrinkTo(this.columns - 1, this.rows) || this.#shrinkTo(this.columns, this.rows - 1));
    return true;
  }

  freePlots(): { column: number; row: number }[] {
    const all = Array.from({ length: this.columns * this.rows - 1 }, (_, index) => ({
      column: index % this.columns,
      row: Math.floor(index / this.columns),
    }));
    return all.filter(({ column, row }) => !this.plots.some((plot) => plot.column === column && plot.row === row));
  }

  #plotsNeededFor(sessions: ReadonlyMap<string, string>): number {
    const counts = new Map<string, number>();
    for (const project of sessions.values()) counts.set(project, (counts.get(project) ?? 0) + 1);
    return [...counts.values()].reduce((plots, count) => plots + Math.ceil(count / DESKS_PER_PLOT), 0);
  }

  /** Plots are wider than they are deep, so this keeps the floor about square. */
  #grow(): void {
    if (this.rows > this.columns) this.columns += 1;
    else this.rows += 1;
  }

  #open(project: string): Plot {
    const own = this.plots.filter((plot) => plot.project === project);
    // The far corner is taken late: whoever sits there is seen in front of the library.
    const anchor = own[0] ?? { column: 1, row: 1 };
    const distance = ({ column, row }: typeof anchor): number =>
      Math.hypot(column - anchor.column, (row - anchor.row) * 1.1);
    const [place] = this.freePlots().sort((a, b) => distance(a) - distance(b));
    if (!place) {
      this.#grow();
      return this.#open(project);
    }
    let shade = own[0]?.shade ?? 0;
    while (own.length === 0 && this.plots.some((plot) => plot.shade === shade)) shade += 1;
    const plot = { ...place, project, shade, desks: new Array(DESKS_PER_PLOT).fill(undefined) };
    this.plots.push(plot);
    return plot;
  }

  /** Only with a plot to spare, so that one session coming and going does not make the walls jump each time. */
  #shrinkTo(columns: number, rows: number): boolean {
    const fits = this.plots.every(
      ({ column, row }) => column < columns && row < rows && !(column === columns - 1 && row === rows - 1),
    );
    if (columns < SMALLEST || rows < SMALLEST || !fits || this.plots.length + 1 >= columns * rows) return false;
    this.columns = columns;
    this.rows = rows;
    return true;
  }
}
