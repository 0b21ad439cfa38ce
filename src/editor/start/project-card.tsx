import type { ComponentChildren } from 'preact';
import { addressOf, type Navigation, type Origin } from '../origin.ts';

interface ProjectCardProps {
  origin: Origin;
  navigation: Navigation;
  title: string;
  detail: string;
  picture: string;
  /** Shown in the corner, outside the link. */
  children?: ComponentChildren;
}

/** A real link, so that it can be opened in a new tab or handed to a class. */
export function ProjectCard({ origin, navigation, title, detail, picture, children }: ProjectCardProps) {
  const open = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void navigation.open(origin);
  };
  return (
    <li class="project-card">
      <a href={addressOf(origin)} onClick={open}>
        <img src={picture || './thaler.svg'} alt="" loading="lazy" draggable={false} />
        <h3>{title}</h3>
        <p>{detail}</p>
      </a>
      {children}
    </li>
  );
}
