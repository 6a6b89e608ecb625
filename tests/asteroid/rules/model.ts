/**
 * The rules of docs/game-rules.md, written a second time: from the rule files by id, not from the compiled tables.
 * It caches nothing that the 65C02 does, and has no limits of word size.
 */
import { SITES } from '../../../src/colony/geometry/sites.ts';
import type { Rules } from '../../../src/colony/rules/check.ts';
import { type Condition, type Entry, TERRAIN_IDS } from '../../../src/colony/rules/schema.ts';
import { scenarioWorld } from '../../../src/colony/rules/world.ts';
import { MODE, ORDER, OUTCOME, REFUSED, STATUS } from './orders.ts';

export type Building = Entry<'buildings'>;
type Amounts = Record<string, number>;
interface Net {
  stock: Amounts;
  capacity: Amounts;
}
export interface Site {
  number: number;
  terrain: Entry<'terrain'>;
  sunset: number;
  deposit?: string;
  amount: number;
  surveyed: boolean;
  building?: Building;
  plan?: Building;
  work: number;
  mode: number;
  off: boolean;
  status: number;
  /** In 256ths of a per cent. */
  wear: number;
  net?: Net;
  supply?: Net;
}

const percent = (value: number, share: number) => Math.floor((value * share) / 100);
const clamp = (value: number) => Math.max(0, Math.min(100, value));
const toward = (value: number, target: number, step: number) => value + Math.max(-step, Math.min(step, target - value));
const sum = <Item>(items: Item[], of: (item: Item) => number) => items.reduce((total, item) => total + of(item), 0);
const mapAmounts = (amounts: Amounts, to: (amount: number) => number) =>
  Object.fromEntries(Object.entries(amounts).map(([good, amount]) => [good, to(amount)]));
export const damageOf = (site: Site) => Math.min(100, site.wear >> 8);

/** Steps from each site to each other. */
export const DISTANCES = SITES.map(({ number }) => {
  const distances = new Map([[number, 0]]);
  for (const [site, distance] of distances) {
    for (const next of SITES[site].neighbours) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return SITES.map((site) => distances.get(site.number) ?? 0);
});

const worlds = new Map<string, Uint8Array>();

export class Model {
  readonly scenario: Entry<'scenarios'>;
  readonly sites: Site[];
  readonly start: number;
  nets: Net[] = [];
  readonly known: Set<string>;
  readonly demand: Amounts;
  home?: Site;
  research?: Entry<'technologies'>;
  rotation: number;
  people: number;
  credits: number;
  debt: number;
  debtTurns: number;
  tax: number;
  loyalty: number;
  health = 100;
  turns = 0;
  points = 0;
  births = 0;
  contagion = 0;
  plague = 0;
  shuttle = 0;
  surveys = 0;
  crime = 0;
  idle = 0;
  step = 0;
  outcome = OUTCOME.PLAYING;
  private buildSpeed = 0;

  constructor(
    readonly rules: Rules,
    number: number,
  ) {
    const scenario = rules.scenarios[number];
    const key = `${scenario.seed} ${scenario.start}`;
    const world = worlds.get(key) ?? scenarioWorld(scenario);
    worlds.set(key, world);
    this.sites = SITES.map(({ number }) => {
      const [sunset, height, kind] = [0, 1, 2].map((bank) => world[bank * 8192 + number * 64 + 54]);
      const terrain = rules.terrain.find(({ id }) => id === TERRAIN_IDS[kind]) as Entry<'terrain'>;
      const lucky = (37 * number + sunset + height) % 128 < Math.round(terrain.share * 1.28);
      const natural =
        lucky && terrain.deposit
          ? { good: terrain.deposit, amount: percent(terrain.amount, scenario.richness) }
          : undefined;
      const { good, amount = 0 } = scenario.deposits.findLast(({ site }) => site === number) ?? natural ?? {};
      return {
        number,
        terrain,
        sunset,
        deposit: good,
        amount: good ? amount : 0,
        surveyed: false,
        work: 0,
        mode: 0,
        off: false,
        status: 0,
        wear: 0,
      };
    });
    [this.start, this.rotation] = world.subarray(0x1f00);
    this.scenario = scenario;
    this.people = scenario.people;
    this.credits = scenario.credits;
    this.debt = scenario.debt;
    this.debtTurns = scenario.debtTurns;
    this.known = new Set(scenario.technologies);
    this.demand = this.perGood(100);
    this.tax = this.settings.startTax;
    this.loyalty = clamp(this.settings.baseLoyalty - percent(this.tax, this.settings.taxResentment));
    this.survey(this.sites[this.start], this.settings.landingSurvey);
  }

  get settings() {
    return this.rules.settings;
  }

  get room(): number {
    return sum(this.sites, (site) => (site.supply === this.nets[0] ? (site.building?.room ?? 0) : 0));
  }

  /** In every net together. */
  stock(good: string): number {
    return sum(this.nets, ({ stock }) => stock[good]);
  }

  /** The nearest known deposit that a mine here could dig. */
  source({ number }: Site, good: string | undefined): Site | undefined {
    const distance = (site: Site) => DISTANCES[number][site.number];
    return this.sites
      .filter(
        (site) =>
          site.surveyed && site.deposit === good && site.amount > 0 && distance(site) < this.settings.mineYields.length,
      )
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  private perGood(amount: number): Amounts {
    return Object.fromEntries(this.rules.goods.map(({ id }) => [id, amount]));
  }

  private survey({ number }: Site, reach: number): void {
    for (const site of this.sites) site.surveyed ||= DISTANCES[number][site.number] <= reach;
  }

  private works(role: string, net: Net | undefined): boolean {
    return this.sites.some(
      (site) => site.building?.role === role && site.status === STATUS.WORKING && site.supply === net,
    );
  }

  private groups(): Site[][] {
    const groups: Site[][] = [];
    for (const first of [this.home as Site, ...this.sites]) {
      if (!(first.building || first.plan) || groups.some((group) => group.includes(first))) continue;
      const group = new Set([first]);
      for (const { number } of group) {
        for (const next of SITES[number].neighbours.map((other) => this.sites[other])) {
          if (next.building || next.plan) group.add(next);
        }
      }
      groups.push([...group]);
    }
    return groups;
  }

  /** Whether there would be more than 16 nets with a site changed so. */
  private tooManyNets(site: Site, change: Partial<Site>): boolean {
    const before = { building: site.building, plan: site.plan, mode: site.mode };
    Object.assign(site, change);
    const count = this.groups().length + this.sites.filter(({ mode }) => mode).length;
    Object.assign(site, before);
    return count > 16;
  }

  private relink(): void {
    const groups = this.groups();
    const fresh = () => ({ stock: this.perGood(0), capacity: this.perGood(0) });
    this.nets = groups.map(fresh);
    for (const site of this.sites) {
      const old = site.net;
      site.supply = this.nets[groups.findIndex((group) => group.includes(site))];
      site.net = site.mode ? this.nets[this.nets.push(fresh()) - 1] : site.supply;
      for (const [good, space] of Object.entries(site.building?.stores ?? {})) {
        const carried = Math.min(space, old?.stock[good] ?? 0);
        if (old) old.stock[good] -= carried;
        site.net.stock[good] = Math.min(30_000, site.net.stock[good] + carried);
        site.net.capacity[good] = Math.min(30_000, site.net.capacity[good] + space);
      }
    }
  }

  private pay(credits: number, goods: Amounts = {}, net = this.nets[0]): number {
    if (this.credits < credits) return REFUSED.CREDITS;
    if (Object.entries(goods).some(([good, amount]) => net.stock[good] < amount)) return REFUSED.GOODS;
    this.credits -= credits;
    for (const [good, amount] of Object.entries(goods)) net.stock[good] -= amount;
    return 0;
  }

  private receive(credits: number, goods: Amounts = {}, net = this.nets[0]): void {
    this.credits = Math.min(60_000, this.credits + credits);
    for (const [good, amount] of Object.entries(goods)) {
      net.stock[good] = Math.min(net.capacity[good], net.stock[good] + amount);
    }
  }

  private finish(site: Site): void {
    Object.assign(site, { building: site.plan, plan: undefined, work: 0, wear: 0, status: STATUS.WORKING });
    this.survey(site, site.building?.survey ?? 0);
  }

  private build(site: Site, building: Building | undefined): number {
    if (!building) return REFUSED.INVALID;
    if (building.role === 'headquarters') {
      if (this.home) return REFUSED.ONE_HEADQUARTERS;
      this.home = Object.assign(site, { plan: building });
      this.finish(site);
      this.relink();
      this.receive(0, this.scenario.stock);
      return 0;
    }
    if (!this.home) return REFUSED.UNFOUNDED;
    if (building.technology && !this.known.has(building.technology)) return REFUSED.TECHNOLOGY;
    if (site.plan || (site.building && site.building.id !== building.replaces)) return REFUSED.TAKEN;
    const touched = SITES[site.number].neighbours.map((number) => this.sites[number].supply);
    const net = site.supply ?? this.nets.find((other) => touched.includes(other));
    if (!net) return REFUSED.TOO_FAR;
    if (building.digs && !this.source(site, building.digs)) return REFUSED.NO_DEPOSIT;
    const refusal = this.pay(building.credits, building.cost, net);
    if (refusal) return refusal;
    Object.assign(site, { plan: building, work: building.buildTurns });
    if (!site.building) site.status = STATUS.BUILDING;
    if (!site.work) this.finish(site);
    this.relink();
    return 0;
  }

  private ordinary(site: Site): number {
    return site.building ? (site === this.home ? REFUSED.HEADQUARTERS : 0) : REFUSED.EMPTY;
  }

  private demolish(site: Site): number {
    const { plan, building, supply } = site;
    if (!plan && this.ordinary(site)) return this.ordinary(site);
    const change = plan ? { plan: undefined } : { building: undefined, mode: 0 };
    if (this.tooManyNets(site, change)) return REFUSED.TOO_MANY_NETS;
    const divisor = this.works('maintenance', supply)
      ? this.settings.shopDemolitionDivisor
      : this.settings.demolitionDivisor;
    if (plan) this.receive(plan.credits, plan.cost, supply);
    else
      this.receive(
        0,
        mapAmounts(building?.cost ?? {}, (amount) => Math.floor(amount / divisor)),
        supply,
      );
    Object.assign(site, change, { work: 0 });
    if (!site.building) Object.assign(site, { off: false, status: 0, wear: 0 });
    this.relink();
    return 0;
  }

  private repair(site: Site, divisor: number): number {
    if (!site.building || !damageOf(site)) return REFUSED.NEEDLESS;
    const share = (amount: number) => Math.ceil((amount * damageOf(site)) / (100 * divisor));
    const refusal = this.pay(share(site.building.credits), mapAmounts(site.building.cost, share), site.supply);
    if (!refusal) site.wear %= 256;
    return refusal;
  }

  private trade(good: Entry<'goods'> | undefined, selling: boolean): number {
    if (!good) return REFUSED.INVALID;
    const { id, lot } = good;
    if (!lot) return REFUSED.NOT_TRADED;
    if (!this.works('launchpad', this.nets[0])) return REFUSED.NO_LAUNCHPAD;
    const { markup, lowestDemand, highestDemand, demandStep } = this.settings;
    const { stock, capacity } = this.nets[0];
    const price = percent(good.price, this.demand[id]);
    const [paid, received] = selling ? [0, price] : [percent(price, markup), 0];
    if (!selling && this.credits >= paid && stock[id] + lot > capacity[id]) return REFUSED.NO_SPACE;
    const refusal = this.pay(paid, selling ? { [id]: lot } : {});
    if (refusal) return refusal;
    this.receive(received, selling ? {} : { [id]: lot });
    this.demand[id] = toward(this.demand[id], selling ? lowestDemand : highestDemand, demandStep);
    return 0;
  }

  private choose(technology: Entry<'technologies'> | undefined): number {
    if (!technology) return REFUSED.INVALID;
    if (this.known.has(technology.id)) return REFUSED.NEEDLESS;
    if (technology.needs.some((need) => !this.known.has(need))) return REFUSED.TECHNOLOGY;
    this.research = technology;
    this.learn();
    return 0;
  }

  private learn(): void {
    if (!this.research || this.points < this.research.points) return;
    this.points -= this.research.points;
    this.known.add(this.research.id);
    this.research = undefined;
  }

  /** Returns the reason for a refusal, or 0. */
  order(order: number, number = 0, detail = 0): number {
    if (this.outcome) return REFUSED.OVER;
    const site = this.sites[number];
    if (!site && order < ORDER.RESEARCH) return REFUSED.INVALID;
    const { settings } = this;
    const launchpad = () => (this.works('launchpad', this.nets[0]) ? 0 : REFUSED.NO_LAUNCHPAD);
    const unless = (refusal: number, act: () => unknown) => {
      if (!refusal) act();
      return refusal;
    };
    const when = (wrong: unknown, refusal: number) => (wrong ? refusal : 0);
    const actions: Record<string, () => number> = {
      BUILD: () => this.build(site, this.rules.buildings[detail]),
      DEMOLISH: () => this.demolish(site),
      REPAIR: () =>
        this.repair(site, this.works('maintenance', site.supply) ? settings.shopRepairDivisor : settings.repairDivisor),
      MODE: () =>
        unless(
          when(detail > 2, REFUSED.INVALID) ||
            this.ordinary(site) ||
            when(this.tooManyNets(site, { mode: detail }), REFUSED.TOO_MANY_NETS),
          () => {
            site.mode = detail;
            this.relink();
          },
        ),
      SWITCH: () =>
        unless(when(detail > 1, REFUSED.INVALID) || this.ordinary(site), () =>
          Object.assign(site, detail ? { off: true, status: STATUS.OFF } : { off: false }),
        ),
      SURVEY: () =>
        unless(when(site.surveyed, REFUSED.NEEDLESS) || this.pay(settings.surveyCredits), () => {
          this.survey(site, settings.surveyReach);
          this.surveys++;
        }),
      RESEARCH: () => this.choose(this.rules.technologies[detail]),
      TAX: () => unless(when(detail > settings.maxTax, REFUSED.INVALID), () => Object.assign(this, { tax: detail })),
      SELL: () => this.trade(this.rules.goods[detail], true),
      BUY: () => this.trade(this.rules.goods[detail], false),
      BORROW: () =>
        unless(launchpad() || when(this.debt, REFUSED.IN_DEBT), () => {
          this.receive(settings.loanCredits);
          this.debt = percent(settings.loanCredits, 100 + settings.loanInterest);
          this.debtTurns = settings.loanTurns;
        }),
      REPAY: () =>
        unless(when(!this.debt, REFUSED.NEEDLESS) || this.pay(this.debt), () => Object.assign(this, { debt: 0 })),
      IMMIGRANTS: () =>
        unless(
          launchpad() ||
            when(this.shuttle, REFUSED.SHUTTLE) ||
            when(this.people >= this.room, REFUSED.NO_ROOM) ||
            this.pay(settings.immigrantCredits),
          () =>
            Object.assign(this, {
              people: Math.min(this.room, this.people + settings.immigrants),
              shuttle: settings.shuttleTurns,
            }),
        ),
    };
    const [name] = Object.entries(ORDER).find(([, value]) => value === order) ?? [''];
    return unless(actions[name](), () => this.teach());
  }

  private output(site: Site, good: string, hundredths: number, byTerrain: boolean, bySun: boolean): number {
    const { wornDamage, wornOutput, contentLoyalty } = this.settings;
    const improving = this.rules.technologies.filter(({ id, improves }) => this.known.has(id) && improves === good);
    const factors = [
      byTerrain ? (site.terrain.yields[good] ?? 100) : 100,
      bySun ? this.scenario.sunlight : 100,
      damageOf(site) >= wornDamage ? wornOutput : 100,
      100 - Math.max(0, contentLoyalty - this.loyalty),
      100 + clamp(sum(improving, (technology) => technology.percent)),
    ];
    return Math.min(255, Math.round(factors.reduce(percent, hundredths) / 100));
  }

  private work(site: Site, building: Building): number {
    const { stock, capacity } = site.net as Net;
    const recipe = this.rules.recipes.find(({ id }) => id === building.recipe);
    const [takes, makes] = [recipe?.takes, recipe?.makes].map((amounts) =>
      Object.entries(amounts ?? {}).filter(([, amount]) => amount),
    );
    if (site.off) return STATUS.OFF;
    if (damageOf(site) === 100) return STATUS.BROKEN;
    if (this.idle < building.crew) return STATUS.NO_CREW;
    this.buildSpeed += building.buildSpeed;
    if (recipe?.needsSun && (site.sunset - this.rotation) & 128) return STATUS.NIGHT;
    const source = building.digs ? this.source(site, building.digs) : undefined;
    if (building.digs && !source) return STATUS.SPENT;
    const product = building.digs ?? (takes.length ? makes[0]?.[0] : undefined);
    if (product && stock[product] >= capacity[product]) return STATUS.FULL;
    if (takes.some(([good, amount]) => stock[good] < amount)) return STATUS.LACKS;

    this.idle -= building.crew;
    for (const [good, amount] of takes) stock[good] -= amount;
    if (source && building.digs) {
      const share = this.settings.mineYields[DISTANCES[site.number][source.number]];
      const dug = Math.min(source.amount, this.output(site, building.digs, building.digRate * share, true, false));
      source.amount -= dug;
      stock[building.digs] += dug;
    }
    for (const [good, amount] of makes)
      stock[good] += this.output(site, good, amount * 100, !!recipe?.byTerrain, !!recipe?.needsSun);
    if (building.role === 'maintenance') {
      const [worst] = this.sites
        .filter(({ supply }) => supply === site.supply)
        .sort((a, b) => damageOf(b) - damageOf(a));
      if (damageOf(worst) >= this.settings.shopDamage) this.repair(worst, this.settings.shopRepairDivisor);
    }
    if (building.wear) site.wear += building.wear + this.scenario.dust;
    return STATUS.WORKING;
  }

  /** Returns whether there was famine. */
  private produce(): boolean {
    const building = this.sites.filter(({ plan }) => plan);
    for (const site of building) site.work -= 1 + this.buildSpeed;
    const finished = building.filter(({ work }) => work <= 0);
    for (const site of finished) this.finish(site);
    if (finished.length) this.relink();

    let famine = false;
    for (const { id, ration } of this.rules.goods) {
      const left = this.nets[0].stock[id] - Math.ceil((this.people * ration) / 100);
      famine ||= left < 0;
      this.nets[0].stock[id] = Math.max(0, left);
    }

    this.idle = Math.ceil((this.people * this.health) / 100);
    this.buildSpeed = 0;
    for (const kind of this.rules.buildings) {
      for (const site of this.sites) if (site.building === kind) site.status = this.work(site, kind);
    }
    for (const { mode, net, supply } of this.sites) {
      if (mode !== MODE.FILL || !net || !supply) continue;
      for (const { id } of this.rules.goods) {
        const drawn = Math.min(supply.stock[id], Math.max(0, net.capacity[id] - net.stock[id]));
        supply.stock[id] -= drawn;
        net.stock[id] += drawn;
      }
    }
    for (const net of this.nets) this.receive(0, this.perGood(0), net);
    return famine;
  }

  /** What working buildings add up to. */
  private total(service: 'research' | 'income' | 'cheer' | 'crime' | 'policing' | 'healing'): number {
    return sum(this.sites, ({ building, status }) => (building && status === STATUS.WORKING ? building[service] : 0));
  }

  /** Returns whether upkeep went unpaid. */
  private account(): boolean {
    this.crime = clamp(this.total('crime') - this.total('policing'));
    this.receive(
      percent(Math.floor((this.people * this.tax) / this.settings.taxDivisor) + this.total('income'), 100 - this.crime),
    );
    const left = this.credits - sum(this.sites, ({ building, off }) => (building && !off ? building.upkeep : 0));
    this.credits = Math.max(0, left);
    for (const { id } of this.rules.goods) this.demand[id] = toward(this.demand[id], 100, this.settings.demandRecovery);
    this.shuttle = Math.max(0, this.shuttle - 1);
    if (this.debt && --this.debtTurns === 0) {
      if (this.pay(this.debt)) this.outcome = OUTCOME.FORECLOSED;
      else this.debt = 0;
    }
    this.points = Math.min(65_535, this.points + this.total('research'));
    this.learn();
    return left < 0;
  }

  private live(famine: boolean, unpaid: boolean): void {
    const { settings } = this;
    if (this.total('healing')) [this.contagion, this.plague] = [0, 0];
    else if (this.plague) this.plague--;
    else {
      this.contagion += percent(this.people, this.scenario.contagion);
      if (this.contagion >= settings.plaguePoints) [this.contagion, this.plague] = [0, settings.plagueTurns];
    }
    const suffering = famine || this.plague > 0;
    const harm = (famine ? settings.famineHarm : 0) + (this.plague ? settings.plagueHarm : 0);
    this.health = clamp(this.health + this.total('healing') + (suffering ? -harm : settings.recovery));
    if (this.health < settings.deadlyHealth) this.people -= Math.ceil((this.people * settings.deathRate) / 100);
    else if (!suffering && this.loyalty >= settings.contentLoyalty && this.people < this.room) {
      this.births += percent(this.people, this.loyalty);
      if (this.births >= settings.birthPoints) [this.births, this.people] = [0, this.people + 1];
    }

    const resentment =
      percent(this.tax, settings.taxResentment) +
      percent(this.crime, settings.crimeResentment) +
      (famine ? settings.famineResentment : 0) +
      (this.people > this.room ? settings.crowdingResentment : 0) +
      (unpaid ? settings.unpaidResentment : 0);
    this.loyalty = toward(
      this.loyalty,
      clamp(settings.baseLoyalty + this.total('cheer') - resentment),
      settings.loyaltyStep,
    );
  }

  met({ kind, subject = '', amount }: Condition): boolean {
    const standing = this.sites.filter(({ building }) => building?.id === subject);
    const counts = {
      people: this.people,
      credits: this.credits,
      loyalty: this.loyalty,
      turns: this.turns,
      'debt-free': Number(!this.debt),
      surveys: this.surveys,
      stock: kind === 'stock' ? this.stock(subject) : 0,
      ordered: standing.length + this.sites.filter(({ plan }) => plan?.id === subject).length,
      building: standing.length,
      working: standing.filter(({ status }) => status === STATUS.WORKING || status === STATUS.FULL).length,
      researching: Number(subject ? this.research?.id === subject || this.known.has(subject) : !!this.research),
      technology: Number(this.known.has(subject)),
    };
    return counts[kind] >= amount;
  }

  private teach(): void {
    const { steps } = this.scenario;
    while (this.step < steps.length && this.met(steps[this.step])) this.step++;
  }

  turn(): void {
    this.rotation = (this.rotation + this.settings.turnTicks) % 256;
    if (this.outcome || !this.home) return;
    this.turns++;
    const famine = this.produce();
    this.live(famine, this.account());
    if (this.outcome) return;
    this.teach();
    const { goals, sols } = this.scenario;
    if (!this.people) this.outcome = OUTCOME.DIED_OUT;
    else if (!this.loyalty) this.outcome = OUTCOME.REVOLT;
    else if (goals.length && goals.every((goal) => this.met(goal))) this.outcome = OUTCOME.WON;
    else if (sols && this.turns * this.settings.turnTicks >= sols * 256) this.outcome = OUTCOME.TOO_LATE;
  }
}
