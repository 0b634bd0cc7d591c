import { Ellipsis, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Menu, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import { IconButton } from "../../design";
import styles from "./ActionMenu.module.css";

interface Action {
  label: string;
  icon?: LucideIcon;
  onAction: () => void;
}

interface Props {
  label: string;
  actions: (Action | false)[];
  /** In place of the three dots. */
  button?: ReactNode;
}

/** The actions that are seldom needed, behind one button. Those that are `false` are left out. */
export function ActionMenu({ label, actions, button }: Props) {
  const offered = actions.filter((action) => action !== false);
  if (offered.length === 0) return null;
  return (
    <MenuTrigger>
      {button ?? <IconButton icon={Ellipsis} variant="secondary" size="sm" label={label} />}
      <Popover placement="bottom end" className={styles.menu}>
        <Menu>
          {offered.map(({ label, icon: Icon, onAction }) => (
            <MenuItem key={label} textValue={label} className={styles.item} onAction={onAction}>
              {Icon && <Icon />}
              {label}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
