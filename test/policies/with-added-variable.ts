// Runs in a process of its own, since it extends the schema before any of the library's code has seen it.
import { namesInStep, schema } from '@kladde/shared/policies/templates/schema';

Object.assign(schema.properties, {
  KEY_CABINET: {
    type: 'string',
    default: 'key safe',
    maxLength: 10,
    'x-step': 'tools',
    'x-de': { default: 'Tresor' },
  },
  FLAG_KEYS: { type: 'boolean', default: true },
});

const { textsOf } = await import('@kladde/shared/policies/text/blocks');
const { checkedAnswers, problemsOf } = await import('@kladde/shared/policies/templates/check-answers');
const { editionOf } = await import('@kladde/shared/policies/edition');
const { effectsOf } = await import('@kladde/shared/policies/text/passages');
const { render } = await import('@kladde/shared/policies/render');
const { checkTemplate } = await import('@kladde/shared/policies/templates/template');

const template = '# Keys\n\n{{#if FLAG_KEYS}}Keys lie in: {{KEY_CABINET}}{{else}}No keys{{/if}}';
checkTemplate(template);

function editionWith(entered, locale = 'en') {
  const library = { level: 'AL2', status: 'Draft', answers: checkedAnswers(entered) };
  return editionOf(library, [], { front: '# Front', documents: [{ slug: 'keys', template }] }, locale);
}
const read = (edition) => textsOf(render(edition.documents[0], edition).blocks);
const stepOf = (name) => schema['x-steps'].find((step) => namesInStep(step).includes(name))?.id;

const findings = {
  steps: { KEY_CABINET: stepOf('KEY_CABINET'), FLAG_KEYS: stepOf('FLAG_KEYS') },
  problems: problemsOf({ KEY_CABINET: 'The large cabinet' }).map(({ message }) => message.en),
  preset: read(editionWith({})),
  german: read(editionWith({}, 'de')),
  entered: read(editionWith({ KEY_CABINET: 'Cabinet 4' })),
  switchedOff: read(editionWith({ FLAG_KEYS: false })),
  preview: textsOf(effectsOf('KEY_CABINET', editionWith({}), 1)[0].blocks),
};
process.stdout.write(JSON.stringify(findings));
