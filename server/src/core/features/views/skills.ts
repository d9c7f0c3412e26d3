import type { SkillEntry } from '../../effective/components/skills';
import type { Configuration } from '../../effective/configuration';
import { isConvertible } from '../scaffold/convert-command';
import { componentItem, tokenNote, withEstimate } from './entries';
import type { Item, View } from './item';
import { withLosers } from './lists';

export const skillsView: View = (configuration) =>
  withEstimate(
    configuration.skills,
    'Claude always sees the name and description of each skill that it may invoke. The rest loads when the skill runs.',
    withLosers(configuration.skills, (skill) => skillItem(configuration, skill)),
  );

export const skillItem = (configuration: Configuration, skill: SkillEntry): Item =>
  componentItem(configuration, skill, {
    label: `/${skill.name}`,
    description: tokenNote(skill.characters),
    icon: skill.kind === 'skill' ? 'sparkle' : 'terminal',
    actions: isConvertible(skill) ? ['convert'] : undefined,
    tooltip: () => [skill.status === 'active' && skill.characters === 0 && 'Only you can invoke it.'],
  });
