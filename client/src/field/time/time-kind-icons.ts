import type { TimeKind } from '@kladde/shared/field/records';
import Coffee from 'lucide-solid/icons/coffee';
import Truck from 'lucide-solid/icons/truck';
import Wrench from 'lucide-solid/icons/wrench';
import type { Icon } from '../../ui/graphics/icon';

export const timeKindIcons: Record<TimeKind, Icon> = { travel: Truck, work: Wrench, pause: Coffee };
