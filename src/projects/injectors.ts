// Whatever fills in a manifest's empty placeholder: cert-manager's cainjector, an operator, a Job or a person.
import type { SharedField } from './owned-field.js'
import type { Project } from './project.js'

/** `Cg==`, a line break, is what kubebuilder used to write. */
function unlessBlank({ stated, current, writers }: SharedField): unknown {
  const isBlank = typeof stated === 'string' && Buffer.from(stated, 'base64').toString().trim() === ''
  return isBlank && current && writers.length > 0 ? current : stated
}

export const injectors: Project = {
  ownedFields: [
    {
      kinds: /WebhookConfiguration\.admissionregistration\./,
      at: ['webhooks.*.clientConfig.caBundle'],
      value: unlessBlank,
    },
    { kinds: /^CustomResourceDefinition\./, at: ['spec.conversion.webhook.clientConfig.caBundle'], value: unlessBlank },
    { kinds: /^APIService\./, at: ['spec.caBundle'], value: unlessBlank },
    { kinds: /^Secret$/, at: ['data.*'], value: unlessBlank },
    {
      kinds: /^ConfigMap$/,
      at: ['data.*'],
      // An empty setting is often meant, so a person's edit of one is undone like any other.
      value: ({ stated, current, writers }) =>
        stated === '' && writers.some(({ isByHand }) => !isByHand) ? current : stated,
    },
  ],
}
