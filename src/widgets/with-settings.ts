import type { AnySchema } from '../core/option.js';
import { ArcadeElement } from '../element/arcade-element.js';
import { attributesFor, initialProperties, type PropertiesOf } from '../element/settings.js';

/** A base class for a widget, with an attribute and a property for each option of a schema. */
export function withSettings<Schema extends AnySchema>(
  schema: Schema,
): Omit<typeof ArcadeElement, 'prototype'> & (new () => ArcadeElement & PropertiesOf<Schema>) {
  class Widget extends ArcadeElement {
    static override properties = attributesFor(schema);

    constructor() {
      super();
      Object.assign(this, initialProperties(schema));
    }
  }
  return Widget as unknown as ReturnType<typeof withSettings<Schema>>;
}
