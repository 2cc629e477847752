/** Lists for code that runs on every frame. An emptied array gives its storage back, and these keep theirs. */

export class Series<Item> {
  length = 0;
  protected readonly items: Item[] = [];

  /** Only for an index below `length`. */
  at(index: number): Item {
    return this.items[index];
  }

  last(): Item {
    return this.items[this.length - 1];
  }

  clear(): void {
    this.length = 0;
  }

  toArray(): Item[] {
    return this.items.slice(0, this.length);
  }
}

/** Refers to objects that live elsewhere. */
export class List<Item> extends Series<Item> {
  push(item: Item): void {
    this.items[this.length++] = item;
  }

  indexOf(item: Item): number {
    const index = this.items.indexOf(item);
    return index < this.length ? index : -1;
  }
}

/** Owns its objects, and makes another only when it is longer than it has ever been. */
export class Pool<Item> extends Series<Item> {
  private readonly create: () => Item;

  constructor(create: () => Item, stock: number) {
    super();
    this.create = create;
    while (this.items.length < stock) this.items.push(create());
  }

  /** The item still holds whatever was last written to it. */
  add(): Item {
    if (this.length === this.items.length) this.items.push(this.create());
    return this.items[this.length++];
  }
}
