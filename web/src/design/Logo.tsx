import styles from "./Logo.module.css";

/** A company's own logo and name, or else SkillNet's: three linked nodes that make a tick. */
export function Logo({ company }: { company?: { name: string; logo: string } }) {
  if (company) {
    return (
      <span className={styles.company}>
        <img src={company.logo} alt="" />
        <bdi>{company.name}</bdi>
      </span>
    );
  }
  return (
    <span className={styles.logo}>
      <img src="/favicon.svg" alt="" width={30} height={30} />
      SkillNet
    </span>
  );
}
