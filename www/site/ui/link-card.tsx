/** A row of a menu. */
import type { JSX } from "preact";
import { Icon, type IconName } from "./icon";

interface LinkCardProps {
  href: string;
  icon: IconName;
  title: string;
  description: string;
  /** Takes the place of following the link, which then shows no arrow. */
  onClick?(): void;
}

export function LinkCard({ href, icon, title, description, onClick }: LinkCardProps): JSX.Element {
  const intercept = (event: Event): void => {
    event.preventDefault();
    onClick?.();
  };
  return (
    <li>
      <a class="card row" href={href} onClick={onClick && intercept}>
        <Icon name={icon} />
        <span class="grow">
          <b>{title}</b> <span class="note">{description}</span>
        </span>
        {!onClick && <Icon name="next" />}
      </a>
    </li>
  );
}
